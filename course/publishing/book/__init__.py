"""The book of web pages that `course export` writes. See docs/contributors/how-it-works.md."""
