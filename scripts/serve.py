"""Install what is needed, then run `bpe-docs serve` with the same arguments."""

import sys

from environment import install, run

if __name__ == "__main__":
    install()
    sys.exit(run("-m", "bpe_docs", "serve", *sys.argv[1:]))
