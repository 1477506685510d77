"""The bundled policies, one package per ruleset."""
