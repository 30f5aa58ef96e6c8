// Package outcomecontract checks the records in which AI agents say what they did: Zi's operation
// outcomes and their journal, Zimmer's Segment trees and their analysis, and Ouro's outcome/1.
//
// [Validate] gives a verdict on JSON text, with every problem of shape and meaning. A Parse
// function, such as [ParseActionOutcome], gives the typed document or an [*InvalidDocument].
// A [Checker] does either with settings. The verdicts, codes and pointers are those of the Python
// and npm packages.
//
// # Absent and null
//
// A field that may be null, or may be absent, is a pointer. One that may be either is an
// [Optional]. Marshalling a document adds no key, and keeps the unknown keys of a type that has the
// field Extra. Put your own keys there: a struct that embeds a document inherits its MarshalJSON,
// which writes none of that struct's other fields.
//
// # Answering with outcome/1
//
// [NewOutcome] builds an outcome. Its Text and ExitCode methods give what Ouro's own kit prints and
// exits with.
package outcomecontract
