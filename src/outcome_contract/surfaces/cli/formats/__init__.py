"""The output formats of `outcomes validate`. Each has `write(run)`."""
