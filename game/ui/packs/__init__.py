"""Installing, removing and making packs and sheets."""
