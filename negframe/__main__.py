from negframe.cli import main

main()
