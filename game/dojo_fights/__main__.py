import sys

from dojo_fights.cli import main

sys.exit(main())
