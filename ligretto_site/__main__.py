from ligretto_site.cli import main

main()
