"""The feature's menus fit a phone."""

from tests.features.seasons.worst_cases import leaderboards, settings_pages
from tests.screens import test_widths as widths


@widths.each_language
def test_menus_are_not_cut_off(language):
    found = widths.menus(language, (leaderboards, settings_pages))
    options = [getattr(menu, "options", ()) for menu in found]
    closed = [menu.placeholder for menu in found]
    closed += [o.label for each in options if any(o.chosen for o in each) for o in each]
    assert widths.longer_than(widths.CLOSED_MENU[language], closed) == []
    every = [option for each in options for option in each]
    assert widths.longer_than(widths.OPTION_LABEL, (o.label for o in every)) == []
    assert widths.longer_than(widths.OPTION_DESCRIPTION, (o.description or "" for o in every)) == []
