from skyspot.system.startup import importing

with importing():
    from skyspot.cli.main import main

if __name__ == "__main__":
    main()
