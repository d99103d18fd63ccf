"""A small game in BattleScribe's XML, written for the tests."""

import io
import zipfile

GAME = "skirmish-community"


def system(name="Skirmish", format="2.03", id="sk"):
    return f"""<?xml version="1.0" encoding="UTF-8"?>
<gameSystem id="{id}" name="{name}" revision="1" battleScribeVersion="{format}"
    xmlns="http://www.battlescribe.net/schema/gameSystemSchema">
  <costTypes><costType id="pts" name="pts" defaultCostLimit="-1"/></costTypes>
  <categoryEntries><categoryEntry id="troops" name="Troops"/></categoryEntries>
  <forceEntries>
    <forceEntry id="army" name="Army">
      <forceEntries><forceEntry id="wing" name="Wing"/></forceEntries>
    </forceEntry>
  </forceEntries>
</gameSystem>""".encode()


def weapon(id, name, points=0):
    return f"""<selectionEntry id="{id}" name="{name}" type="upgrade">
      <profiles><profile id="{id}-p" name="{name}" typeName="Ranged Weapons"><characteristics>
        <characteristic name="Range" typeId="r">24"</characteristic>
        <characteristic name="A" typeId="a">2</characteristic>
      </characteristics></profile></profiles>
      <costs><cost name="pts" typeId="pts" value="{points}"/></costs>
    </selectionEntry>"""


def catalogue(name="Reds", *, trooper=5, flamer="flamer", link="to-squad", game="sk", revision=1):
    """Squads of 1 to 10 Troopers, each with one or two guns. `flamer` is that weapon's id."""
    return f"""<?xml version="1.0" encoding="UTF-8"?>
<catalogue id="{name.lower()}" name="{name}" revision="{revision}" battleScribeVersion="2.03"
    gameSystemId="{game}" xmlns="http://www.battlescribe.net/schema/catalogueSchema">
  <entryLinks><entryLink id="{link}" targetId="squad" type="selectionEntry"/></entryLinks>
  <sharedSelectionEntries>
    {weapon("rifle", "Rifle")}
    <selectionEntry id="squad" name="Rifle Squad" type="unit">
      <categoryLinks><categoryLink id="c" targetId="troops" primary="true"/></categoryLinks>
      <selectionEntries><selectionEntry id="trooper" name="Trooper" type="model">
        <constraints>
          <constraint id="t1" type="min" value="1" field="selections" scope="parent"/>
          <constraint id="t2" type="max" value="10" field="selections" scope="parent"/>
        </constraints>
        <selectionEntryGroups>
          <selectionEntryGroup id="guns" name="Guns" defaultSelectionEntryId="to-rifle">
            <constraints>
              <constraint id="g1" type="min" value="1" field="selections" scope="parent"/>
              <constraint id="g2" type="max" value="2" field="selections" scope="parent"/>
            </constraints>
            <selectionEntries>{weapon(flamer, "Flamer", 3) if flamer else ""}</selectionEntries>
            <entryLinks>
              <entryLink id="to-rifle" targetId="rifle" type="selectionEntry"/>
            </entryLinks>
          </selectionEntryGroup>
        </selectionEntryGroups>
        <costs><cost name="pts" typeId="pts" value="{trooper}"/></costs>
      </selectionEntry></selectionEntries>
    </selectionEntry>
  </sharedSelectionEntries>
</catalogue>""".encode()


def files(**changes):
    return {"Skirmish.gst": system(), "Reds.cat": catalogue(**changes)}


def written(folder, contents):
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in contents.items():
        (folder / name).write_bytes(content)
    return folder


def zipped(contents, inside=""):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in contents.items():
            archive.writestr(inside + name, content)
    return packed.getvalue()


def typed_list(name, troopers, gun="Rifle", limit=50):
    return f"""game: {GAME}
faction: Reds
name: {name}
limit: {limit}
force:
  - {{name: Rifle Squad, with: [{{name: Trooper, count: {troopers}, with: [{gun}]}}]}}
""".encode()
