import Inekoalaty.Audit
import Laws

#audit_axioms Laws
