"""The two pretrained models, an encoder and a reranker: their files, running them, and a cache."""
