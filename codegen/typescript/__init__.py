"""The parts of the TypeScript emitter: a module for each kind of code that it writes."""
