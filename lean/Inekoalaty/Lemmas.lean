import Inekoalaty.Bridge
import Inekoalaty.Closure
import Inekoalaty.Compact
import Inekoalaty.Game
import Inekoalaty.Refutation
