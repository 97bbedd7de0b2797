"""The programs that make the art and sound. Each subpackage has `bake(root)`, which writes under the project root."""
