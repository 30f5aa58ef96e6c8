module outcomecontract

go 1.19
