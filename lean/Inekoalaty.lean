import Inekoalaty.Lemmas
