from skyspot.cli.main import main

main()
