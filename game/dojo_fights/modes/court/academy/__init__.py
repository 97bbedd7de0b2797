"""Teaching the wuxia rules: lessons, the presenter's tour and the lab, all on staged situations."""
