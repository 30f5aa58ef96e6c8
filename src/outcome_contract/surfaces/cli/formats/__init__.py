"""The output formats of `outcomes validate`. Each has `write(verdict, results)`."""
