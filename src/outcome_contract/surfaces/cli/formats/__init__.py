"""The output formats of `outcomes validate`. Each has `write(report, results)`."""
