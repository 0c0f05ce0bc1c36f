import Inekoalaty.Valid
