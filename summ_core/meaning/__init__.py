"""The pretrained models, two encoders and a reranker: their files, running them, and a cache."""
