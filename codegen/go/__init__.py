"""The parts of the Go emitter: a module for each kind of code that it writes."""
