"""`python -m outcome_contract` is the `outcomes` command."""

from outcome_contract.surfaces.cli import main

if __name__ == "__main__":
    main()
