"""The campaign, The Three Brothers. Its rules are `dojo_rules.campaign`."""
