"""The public API for writing a policy: `zsim.policy.hero` for Hero Mode."""
