import sys

from hallusieve.cli import main

sys.exit(main())
