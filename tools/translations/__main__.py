from tools.translations.update import main

main()
