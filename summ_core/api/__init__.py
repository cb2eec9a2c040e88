"""The public classes and functions, which `summ_core` exports. The modules are private."""
