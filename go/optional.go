package outcomecontract

import "reflect"

// Optional is a field that may be absent, null or a value. Its zero value is absent.
//
// A field that can be only one of absent and null is a pointer instead.
type Optional[T any] struct {
	value    T
	presence presence
}

type presence uint8

const (
	absent presence = iota
	null
	given
)

// Some is an Optional that holds a value.
func Some[T any](value T) Optional[T] { return Optional[T]{value, given} }

// Null is an Optional that is present, and null.
func Null[T any]() Optional[T] { return Optional[T]{presence: null} }

// Get gives the value and true, or the zero value and false if it is absent or null.
func (o Optional[T]) Get() (T, bool) { return o.value, o.presence == given }

// Value gives the value, or the zero value if it is absent or null.
func (o Optional[T]) Value() T { return o.value }

// IsAbsent reports whether the key is left out.
func (o Optional[T]) IsAbsent() bool { return o.presence == absent }

// IsNull reports whether the key is there, and null.
func (o Optional[T]) IsNull() bool { return o.presence == null }

// MarshalJSON writes the value, or else null: alone, an Optional has no key to leave out.
func (o Optional[T]) MarshalJSON() ([]byte, error) { return MarshalModel(o) }

// UnmarshalJSON reads a value or null.
func (o *Optional[T]) UnmarshalJSON(data []byte) error {
	if string(data) == "null" {
		*o = Null[T]()
		return nil
	}
	return UnmarshalModel(data, o)
}

// optional is a pointer to an Optional of any type.
type optional interface {
	parts() (*presence, reflect.Value)
}

func (o *Optional[T]) parts() (*presence, reflect.Value) {
	return &o.presence, reflect.ValueOf(&o.value).Elem()
}
