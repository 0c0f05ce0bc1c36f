import Inekoalaty.Loopy.Outcome
