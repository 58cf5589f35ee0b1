from bpe_docs.cli import main

raise SystemExit(main())
