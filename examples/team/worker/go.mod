module worker

go 1.19

require outcomecontract v0.0.0

replace outcomecontract => ../../../go
