package outcomecontract

import (
	"fmt"
	"reflect"
)

// UnmarshalModel fills a generated type from JSON. Their UnmarshalJSON methods call it.
//
// Unlike encoding/json it matches keys exactly, takes 1e3 as an integer and keeps lone surrogates.
// It checks nothing but that each value fits its field: to check a document, use a Parse function.
func UnmarshalModel[Model any](data []byte, model *Model) error {
	r := newReader()
	defer r.release()
	root, fault := r.read(string(data))
	if fault != nil {
		return fmt.Errorf("%s [%s]", fault.message, fault.code)
	}
	if root.is(kindNull) {
		return nil // As encoding/json asks of every UnmarshalJSON.
	}
	var fresh Model
	d := decoder{keepsExtra: true}
	d.decode(root, reflect.ValueOf(&fresh).Elem())
	if d.misfit.exists() {
		return fmt.Errorf("%s at %q does not fit a %T", kindOf(d.misfit), d.misfit.pointer(), fresh)
	}
	*model = fresh
	return nil
}

// A decoder fills models. A field whose value does not fit stays zero, so that rules can still run.
type decoder struct {
	keepsExtra bool
	// A value that did not fit, if any.
	misfit value
}

func (d *decoder) decode(v value, into reflect.Value) {
	switch k := v.kind(); into.Kind() {
	case reflect.String:
		d.expect(v, k == kindString)
		into.SetString(v.text())
	case reflect.Bool:
		d.expect(v, k == kindBoolean)
		into.SetBool(v.isTrue())
	case reflect.Int64:
		if number, fits := v.int64(); d.expect(v, fits) {
			into.SetInt(number)
		}
	case reflect.Float64:
		if d.expect(v, k == kindNumber && !v.overflows()) {
			into.SetFloat(v.number())
		}
	case reflect.Interface:
		d.scalar(v, into)
	case reflect.Pointer:
		if k != kindNull {
			into.Set(reflect.New(into.Type().Elem()))
			d.decode(v, into.Elem())
		}
	case reflect.Slice, reflect.Array:
		if into.Type() == rawType {
			into.SetBytes([]byte(v.source()))
		} else if d.expect(v, k == kindArray) {
			d.items(v, into)
		}
	case reflect.Map:
		if d.expect(v, k == kindObject) {
			into.Set(reflect.MakeMap(into.Type()))
			for member := v.first(); member.exists(); member = member.next() {
				d.entry(member, into)
			}
		}
	case reflect.Struct:
		d.structure(v, into)
	default:
		d.expect(v, false)
	}
}

// expect notes the first value that does not fit, and gives fits back.
func (d *decoder) expect(v value, fits bool) bool {
	if !fits && !d.misfit.exists() {
		d.misfit = v
	}
	return fits
}

// scalar fills a field of several types with a string, a bool, an int64 or a float64.
func (d *decoder) scalar(v value, into reflect.Value) {
	switch integer, isInteger := v.int64(); {
	case isInteger:
		into.Set(reflect.ValueOf(integer))
	case v.is(kindNumber):
		into.Set(reflect.ValueOf(v.number()))
	case v.is(kindString):
		into.Set(reflect.ValueOf(v.text()))
	case v.is(kindBoolean):
		into.Set(reflect.ValueOf(v.isTrue()))
	default:
		d.expect(v, v.is(kindNull))
	}
}

func (d *decoder) items(array value, into reflect.Value) {
	size := array.size()
	if into.Kind() == reflect.Slice {
		into.Set(reflect.MakeSlice(into.Type(), size, size))
	} else if !d.expect(array, size == into.Len()) {
		return
	}
	for index, item := 0, array.first(); item.exists(); index, item = index+1, item.next() {
		d.decode(item, into.Index(index))
	}
}

func (d *decoder) entry(member value, into reflect.Value) {
	element := reflect.New(into.Type().Elem()).Elem()
	d.decode(member, element)
	into.SetMapIndex(reflect.ValueOf(member.key()), element)
}

func (d *decoder) structure(v value, into reflect.Value) {
	fields := layoutOf(into.Type())
	if fields.isOptional {
		state, inside := into.Addr().Interface().(optional).parts()
		if v.is(kindNull) {
			*state = null
		} else {
			*state = given
			d.decode(v, inside)
		}
		return
	}
	if !d.expect(v, v.is(kindObject)) {
		return
	}
	for member := v.first(); member.exists(); member = member.next() {
		if index := fields.indexOf(member.key()); index >= 0 {
			d.decode(member, into.Field(index))
		} else if d.keepsExtra && fields.extra >= 0 {
			extra := into.Field(fields.extra)
			if extra.IsNil() {
				extra.Set(reflect.MakeMap(extra.Type()))
			}
			d.entry(member, extra)
		}
	}
}
