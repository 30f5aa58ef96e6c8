package outcomecontract

import (
	"encoding/json"
	"reflect"
	"strings"
	"sync"
)

// A layout is how a generated struct stands in JSON.
type layout struct {
	members []member
	// The index of the field Extra, which holds the keys that no other field names, or -1.
	extra      int
	isOptional bool
}

type member struct {
	key       string
	index     int
	omitEmpty bool
}

var (
	layouts      sync.Map
	rawType      = reflect.TypeOf(json.RawMessage{})
	optionalType = reflect.TypeOf((*optional)(nil)).Elem()
)

func layoutOf(structure reflect.Type) *layout {
	if known, found := layouts.Load(structure); found {
		return known.(*layout)
	}
	made := &layout{extra: -1, isOptional: reflect.PointerTo(structure).Implements(optionalType)}
	for index := 0; index < structure.NumField(); index++ {
		field := structure.Field(index)
		tag, tagged := field.Tag.Lookup("json")
		key, options, _ := strings.Cut(tag, ",")
		// A json tag cannot spell every key.
		if exact, found := field.Tag.Lookup("key"); found {
			key = exact
		} else if tag == "-" && field.Type.Kind() == reflect.Map {
			made.extra = index
			continue
		}
		if tagged && field.IsExported() {
			made.members = append(made.members, member{key: key, index: index, omitEmpty: options == "omitempty"})
		}
	}
	layouts.Store(structure, made)
	return made
}

// indexOf is the index of the field for exactly this key, or -1.
func (l *layout) indexOf(key string) int {
	for at := range l.members {
		if l.members[at].key == key {
			return l.members[at].index
		}
	}
	return -1
}
