"""Rosters of the tests' small game, as BattleScribe saves them."""

RIFLE = """<profiles><profile name="Rifle" typeName="Ranged Weapons"><characteristics>
  <characteristic name="Range">24"</characteristic><characteristic name="A">2</characteristic>
</characteristics></profile></profiles>"""
TROOPS = '<categories><category name="Troops" primary="true"/></categories>'


def selection(name, id, number=1, *parts, points=0, more="", **attributes):
    others = "".join(f' {key}="{value}"' for key, value in attributes.items())
    return f"""<selection name="{name}" entryId="{id}" number="{number}"{others}>{more}
      <selections>{"".join(parts)}</selections>
      <costs><cost name="pts" typeId="pts" value="{points}"/></costs></selection>"""


def squad(troopers, *, rifle=0, flamer=0, each=5, link="to-squad", **attributes):
    guns = {"entryGroupId": f"{link}::guns"}
    trooper = selection(
        "Trooper",
        f"{link}::trooper",
        troopers,
        selection("Rifle", f"{link}::to-rifle::rifle", rifle, more=RIFLE, **guns),
        selection("Flamer", f"{link}::flamer", flamer, points=3 * flamer, **guns),
        points=each * troopers,
        type="model",
    )
    return selection(
        "Rifle Squad", f"{link}::squad", 1, trooper, more=TROOPS, type="unit", **attributes
    )


def force(*units, name="Army", inner=""):
    return f"""<force name="{name}" entryId="{name.lower()}" catalogueId="reds"
      catalogueName="Reds"><selections>{"".join(units)}</selections>
      <forces>{inner}</forces></force>"""


def ros(*units, total=0, inner="", format="2.03"):
    return f"""<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<roster name="Patrol" battleScribeVersion="{format}" gameSystemId="sk" gameSystemName="Skirmish"
    xmlns="http://www.battlescribe.net/schema/rosterSchema">
  <costs><cost name="pts" typeId="pts" value="{total}"/></costs>
  <costLimits><costLimit name="pts" typeId="pts" value="100.0"/></costLimits>
  <forces>{force(*units, inner=inner)}</forces>
</roster>""".encode()


def outline(pick):
    """Such as `2 Trooper (1 Rifle)`."""
    inside = ", ".join(sorted(map(outline, pick.picks)))
    return f"{pick.count} {pick.name}" + (f" ({inside})" if inside else "")
