<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<extra-po-header-plural_forms>nplurals=2; plural=(n != 1);</extra-po-header-plural_forms>
<context>
    <name>advice/add_fixes</name>
    <message>
        <source>Attach it to…</source>
        <translation>Anschließen an…</translation>
    </message>
    <message>
        <source>Add what it needs…</source>
        <translation>Nötiges hinzufügen…</translation>
    </message>
    <message>
        <source>Swap {old} for {new}</source>
        <translation>{old} gegen {new} tauschen</translation>
    </message>
    <message>
        <source>Swap {old} for…</source>
        <translation>{old} tauschen gegen…</translation>
    </message>
    <message>
        <source>Pay with the {kind} “{name}”</source>
        <translation>Mit „{name}“ ({kind}) bezahlen</translation>
    </message>
    <message>
        <source>Add {name}</source>
        <translation>{name} hinzufügen</translation>
    </message>
    <message>
        <source>Add {name} to {unit}</source>
        <translation>{name} zu {unit} hinzufügen</translation>
    </message>
    <message>
        <source>Choose {slot}</source>
        <translation>Wählen: {slot}</translation>
    </message>
    <message>
        <source>Attach it to {name}</source>
        <translation>An {name} anschließen</translation>
    </message>
</context>
<context>
    <name>advice/completion</name>
    <message>
        <source>{problem} Adding cannot put that right, so fix it first.</source>
        <translation>{problem} Hinzufügen hilft hier nicht, behebe das also zuerst.</translation>
    </message>
    <message>
        <source>{problem} Nothing was found in your collection that fits.</source>
        <translation>{problem} In deiner Sammlung wurde nichts Passendes gefunden.</translation>
    </message>
    <message>
        <source>{problem} Nothing was found that fits beside your choices.</source>
        <translation>{problem} Es wurde nichts gefunden, das zu deiner Auswahl passt.</translation>
    </message>
    <message>
        <source>The data has no price for {name}, so it is not known how many points are left. Fill it in first.</source>
        <translation>Die Daten haben keinen Preis für {name}, daher ist unbekannt, wie viele Punkte übrig sind. Trage ihn zuerst ein.</translation>
    </message>
    <message>
        <source>Fills what it had left open, with what is of most use.</source>
        <translation>Füllt, was noch offen war, mit dem Nützlichsten.</translation>
    </message>
    <message>
        <source>A choice that the list must make. Change it if you prefer another.</source>
        <translation>Eine Wahl, die die Liste treffen muss. Ändere sie, wenn dir eine andere lieber ist.</translation>
    </message>
</context>
<context>
    <name>advice/fix_search</name>
    <message>
        <source>Set {option} to {value}</source>
        <translation>„{option}“ auf {value} setzen</translation>
    </message>
    <message>
        <source>Turn on “{option}”</source>
        <translation>„{option}“ einschalten</translation>
    </message>
    <message>
        <source>Turn off “{option}”</source>
        <translation>„{option}“ ausschalten</translation>
    </message>
</context>
<context>
    <name>advice/fixes</name>
    <message>
        <source>Choose {slot}…</source>
        <translation>Wählen: {slot}…</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Add something…</source>
        <translation>Etwas hinzufügen…</translation>
    </message>
    <message>
        <source>Add an {thing}…</source>
        <translation>Hinzufügen: {thing}…</translation>
    </message>
    <message>
        <source>Add a {thing}…</source>
        <translation>Hinzufügen: {thing}…</translation>
    </message>
    <message>
        <source>Remove something…</source>
        <translation>Etwas entfernen…</translation>
    </message>
    <message>
        <source>Remove an {thing}…</source>
        <translation>Entfernen: {thing}…</translation>
    </message>
    <message>
        <source>Remove a {thing}…</source>
        <translation>Entfernen: {thing}…</translation>
    </message>
    <message>
        <source>Add {things}</source>
        <translation>Hinzufügen: {things}</translation>
    </message>
    <message>
        <source>Add what is missing</source>
        <translation>Fehlendes hinzufügen</translation>
    </message>
</context>
<context>
    <name>advice/previews</name>
    <message>
        <source>no room</source>
        <translation>kein Platz</translation>
    </message>
    <message>
        <source>only {things}</source>
        <translation>nur {things}</translation>
    </message>
</context>
<context>
    <name>advice/reasons</name>
    <message>
        <source>Leads its regiment.</source>
        <translation>Führt sein Regiment an.</translation>
    </message>
    <message>
        <source>Meets a rule of the list.</source>
        <translation>Erfüllt eine Regel der Liste.</translation>
    </message>
    <message>
        <source>Fits the room that is left, and adds variety.</source>
        <translation>Passt in den übrigen Platz und bringt Abwechslung.</translation>
    </message>
    <message>
        <source>Leads {unit}.</source>
        <translation>Führt {unit} an.</translation>
    </message>
    <message>
        <source>Led by {leader}.</source>
        <translation>Angeführt von {leader}.</translation>
    </message>
    <message>
        <source>Does about {damage} damage, mostly by shooting.</source>
        <translation>Macht etwa {damage} Schaden, vor allem im Fernkampf.</translation>
    </message>
    <message>
        <source>Does about {damage} damage, mostly in melee.</source>
        <translation>Macht etwa {damage} Schaden, vor allem im Nahkampf.</translation>
    </message>
    <message>
        <source>Does about {damage} damage, at range or in melee.</source>
        <translation>Macht etwa {damage} Schaden, im Fern- oder Nahkampf.</translation>
    </message>
    <message numerus="yes">
        <source>{n} of your units can use it.</source>
        <extracomment>For one: {n} of your units can use it.</extracomment>
        <translation>
            <numerusform>{n} deiner Einheiten kann sie nutzen.</numerusform>
            <numerusform>{n} deiner Einheiten können sie nutzen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Does about {damage} damage at full strength.</source>
        <translation>Macht bei voller Stärke etwa {damage} Schaden.</translation>
    </message>
    <message>
        <source>Its target: {target}.</source>
        <translation>Ihr Ziel: {target}.</translation>
    </message>
    <message>
        <source>Fills a place for a card.</source>
        <translation>Füllt einen Kartenplatz.</translation>
    </message>
</context>
<context>
    <name>advice/remove_fixes</name>
    <message numerus="yes">
        <source>Remove {n} × {name}</source>
        <extracomment>For one: Remove one {name}</extracomment>
        <translation>
            <numerusform>1 × {name} entfernen</numerusform>
            <numerusform>{n} × {name} entfernen</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove {name}</source>
        <translation>{name} entfernen</translation>
    </message>
    <message>
        <source>Keep {name} on just one</source>
        <translation>{name} nur bei einem behalten</translation>
    </message>
    <message numerus="yes">
        <source>Remove the latest {n}</source>
        <extracomment>For one: Remove the latest {n}</extracomment>
        <translation>
            <numerusform>Das neueste entfernen</numerusform>
            <numerusform>Die neuesten {n} entfernen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>alphabet</name>
    <message>
        <source>a b c d e f g h i j k l m n o p q r s t u v w x y z</source>
        <translation>a b c d e f g h i j k l m n o p q r s t u v w x y z</translation>
    </message>
</context>
<context>
    <name>argparse</name>
    <message>
        <source>usage: </source>
        <translation>Aufruf: </translation>
    </message>
    <message>
        <source>positional arguments</source>
        <translation>Argumente</translation>
    </message>
    <message>
        <source>options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>show this help message and exit</source>
        <translation>diese Hilfe anzeigen und beenden</translation>
    </message>
    <message>
        <source>%(prog)s: error: %(message)s
</source>
        <translation>%(prog)s: Fehler: %(message)s
</translation>
    </message>
    <message>
        <source>argument %(argument_name)s: %(message)s</source>
        <translation>Argument %(argument_name)s: %(message)s</translation>
    </message>
    <message>
        <source>unrecognized arguments: %s</source>
        <translation>unbekannte Argumente: %s</translation>
    </message>
    <message>
        <source>the following arguments are required: %s</source>
        <translation>diese Argumente fehlen: %s</translation>
    </message>
    <message>
        <source>one of the arguments %s is required</source>
        <translation>eines dieser Argumente ist nötig: %s</translation>
    </message>
    <message>
        <source>not allowed with argument %s</source>
        <translation>nicht zusammen mit %s erlaubt</translation>
    </message>
    <message>
        <source>ignored explicit argument %r</source>
        <translation>nimmt keinen Wert an: %r</translation>
    </message>
    <message>
        <source>expected one argument</source>
        <translation>erwartet einen Wert</translation>
    </message>
    <message>
        <source>expected at least one argument</source>
        <translation>erwartet mindestens einen Wert</translation>
    </message>
    <message>
        <source>ambiguous option: %(option)s could match %(matches)s</source>
        <translation>mehrdeutige Option: %(option)s passt zu %(matches)s</translation>
    </message>
    <message>
        <source>invalid %(type)s value: %(value)r</source>
        <translation>ungültiger Wert (%(type)s): %(value)r</translation>
    </message>
    <message>
        <source>invalid choice: %(value)r (choose from %(choices)s)</source>
        <translation>ungültige Wahl: %(value)r (möglich: %(choices)s)</translation>
    </message>
</context>
<context>
    <name>cards/alignment</name>
    <message>
        <source>Front. Hold the sheet up to the light and look at its back.</source>
        <translation>Vorderseite. Halte das Blatt gegen das Licht und sieh auf die Rückseite.</translation>
    </message>
    <message>
        <source>Back. If this is upside down, choose the other edge to flip on. Read where the front’s cross meets each scale, and add that many millimetres to the offset.</source>
        <translation>Rückseite. Steht dies auf dem Kopf, wähle die andere Kante zum Wenden. Lies ab, wo das Kreuz der Vorderseite jede Skala trifft, und addiere so viele Millimeter zum Versatz.</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Unten</translation>
    </message>
</context>
<context>
    <name>cards/blocks</name>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
</context>
<context>
    <name>cards/contents</name>
    <message>
        <source>Unnamed card</source>
        <translation>Unbenannte Karte</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
</context>
<context>
    <name>cards/event_pack/faces</name>
    <message>
        <source>{player}, list {number}</source>
        <translation>{player}, Liste {number}</translation>
    </message>
</context>
<context>
    <name>cards/event_pack/front_pages</name>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
</context>
<context>
    <name>cards/event_pack/web</name>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Faction</source>
        <translation>Fraktion</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Gültigkeit</translation>
    </message>
    <message>
        <source>This list is too long for a QR code.</source>
        <translation>Diese Liste ist zu lang für einen QR-Code.</translation>
    </message>
    <message>
        <source>Share code, to paste into Listbuilder</source>
        <translation>Listencode zum Einfügen in Listbuilder</translation>
    </message>
</context>
<context>
    <name>cards/footer</name>
    <message>
        <source>Part {part} of {parts}</source>
        <translation>Teil {part} von {parts}</translation>
    </message>
    <message>
        <source>Turn over</source>
        <translation>Bitte wenden</translation>
    </message>
</context>
<context>
    <name>cards/glossary</name>
    <message>
        <source>Keywords</source>
        <translation>Schlüsselwörter</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glossar</translation>
    </message>
</context>
<context>
    <name>cards/header</name>
    <message>
        <source>{name}, continued</source>
        <translation>{name}, Fortsetzung</translation>
    </message>
    <message>
        <source>led by</source>
        <translation>geführt von</translation>
    </message>
</context>
<context>
    <name>cards/images</name>
    <message>
        <source>The images could not be written to {folder}.</source>
        <translation>Die Bilder konnten nicht in {folder} gespeichert werden.</translation>
    </message>
</context>
<context>
    <name>cards/own_theme</name>
    <message>
        <source>“{name}” is neither an icon nor a picture beside this file.</source>
        <translation>„{name}“ ist weder ein Symbol noch ein Bild neben dieser Datei.</translation>
    </message>
    <message>
        <source>“{name}” is neither an installed font nor a font file beside this one.</source>
        <translation>„{name}“ ist weder eine installierte Schrift noch eine Schriftdatei neben dieser Datei.</translation>
    </message>
</context>
<context>
    <name>cards/paint_page</name>
    <message>
        <source>If this ruler is not 50 mm long, print again at actual size (100%).</source>
        <translation>Ist dieses Lineal nicht 50 mm lang, drucke erneut in Originalgröße (100 %).</translation>
    </message>
</context>
<context>
    <name>cards/pdf_and_printer</name>
    <message>
        <source>There are no cards to print.</source>
        <translation>Es gibt keine Karten zu drucken.</translation>
    </message>
    <message>
        <source>The printer could not be started.</source>
        <translation>Der Drucker konnte nicht gestartet werden.</translation>
    </message>
</context>
<context>
    <name>cards/pictures</name>
    <message>
        <source>{file} could not be read as a picture. Try a JPEG or PNG.</source>
        <translation>{file} ließ sich nicht als Bild lesen. Versuche ein JPEG oder PNG.</translation>
    </message>
</context>
<context>
    <name>cards/sheets/list_layout</name>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Turnier</translation>
    </message>
    <message>
        <source>Unnamed list</source>
        <translation>Unbenannte Liste</translation>
    </message>
    <message>
        <source>Scan, then paste into Listbuilder.</source>
        <translation>Scannen und in Listbuilder einfügen.</translation>
    </message>
</context>
<context>
    <name>cards/sheets/list_sheet</name>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Data version</source>
        <translation>Datenversion</translation>
    </message>
    <message>
        <source>Corrected data</source>
        <translation>Korrigierte Daten</translation>
    </message>
    <message>
        <source>List sheet</source>
        <translation>Listenblatt</translation>
    </message>
    <message>
        <source>Drops</source>
        <translation>Drops</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Tags</translation>
    </message>
    <message numerus="yes">
        <source>{n} drops</source>
        <extracomment>For one: {n} drop</extracomment>
        <translation>
            <numerusform>{n} Drop</numerusform>
            <numerusform>{n} Drops</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cards/sheets/play_sheet</name>
    <message>
        <source>Play sheet</source>
        <translation>Spielbogen</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Mission</source>
        <translation>Mission</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Zug</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punktestand</translation>
    </message>
    <message>
        <source>Each turn</source>
        <translation>In jedem Zug</translation>
    </message>
    <message>
        <source>As a round ends</source>
        <translation>Am Rundenende</translation>
    </message>
</context>
<context>
    <name>cards/sheets/tokens</name>
    <message>
        <source>Tokens</source>
        <translation>Marker</translation>
    </message>
    <message>
        <source>Glue this page to card, then cut along the rings.</source>
        <translation>Klebe diese Seite auf Karton und schneide entlang der Ringe.</translation>
    </message>
</context>
<context>
    <name>cards/web_page</name>
    <message>
        <source>Player: {name}</source>
        <translation>Spieler: {name}</translation>
    </message>
    <message>
        <source>To open this list in Listbuilder, paste this code:</source>
        <translation>Um diese Liste in Listbuilder zu öffnen, füge diesen Code ein:</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>To keep track of a game, open this page in a browser that runs scripts.</source>
        <translation>Um eine Partie mitzuführen, öffne diese Seite in einem Browser, der Skripte ausführt.</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>Lücke</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Schaden</translation>
    </message>
</context>
<context>
    <name>catalogue/battlescribe/documents</name>
    <message>
        <source>{file} is in BattleScribe’s format {version}; only 2.00 and later can be read.</source>
        <translation>{file} hat das BattleScribe-Format {version}; lesbar sind nur 2.00 und neuer.</translation>
    </message>
    <message>
        <source>{file} declares a document type or entities, which data never needs.</source>
        <translation>{file} deklariert einen Dokumenttyp oder Entitäten, was Spieldaten nie brauchen.</translation>
    </message>
    <message>
        <source>{file} is nested more than {n} levels deep.</source>
        <translation>{file} ist mehr als {n} Ebenen tief verschachtelt.</translation>
    </message>
    <message>
        <source>{file} could not be read: {reason}.</source>
        <translation>{file} konnte nicht gelesen werden: {reason}.</translation>
    </message>
</context>
<context>
    <name>catalogue/battlescribe/reader</name>
    <message>
        <source>These catalogues need their game system, the .gst file, beside them.</source>
        <translation>Zu diesen Katalogen fehlt ihr Spielsystem, die .gst-Datei.</translation>
    </message>
    <message>
        <source>There is no game data here.</source>
        <translation>Hier gibt es keine Spieldaten.</translation>
    </message>
    <message>
        <source>{game} is among these files too. To install it, choose its file {file}.</source>
        <translation>Auch {game} ist unter diesen Dateien. Wähle zum Installieren die Datei {file}.</translation>
    </message>
    <message>
        <source>{file} belongs to another game than {game}.</source>
        <translation>{file} gehört zu einem anderen Spiel als {game}.</translation>
    </message>
    <message>
        <source>{game} has no kind of force to build a list with.</source>
        <translation>{game} hat keine Art von Streitmacht, mit der sich eine Liste bauen ließe.</translation>
    </message>
</context>
<context>
    <name>catalogue/corrections/completeness</name>
    <message numerus="yes">
        <source>{n} units lack figures</source>
        <extracomment>For one: {n} unit lacks figures</extracomment>
        <translation>
            <numerusform>{n} Einheit fehlen Werte</numerusform>
            <numerusform>{n} Einheiten fehlen Werte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} cards lack rules</source>
        <extracomment>For one: {n} card lacks rules</extracomment>
        <translation>
            <numerusform>{n} Karte fehlen Regeln</numerusform>
            <numerusform>{n} Karten fehlen Regeln</numerusform>
        </translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>Vollständig</translation>
    </message>
    <message>
        <source>All figures but base sizes</source>
        <translation>Alle Werte außer Basegrößen</translation>
    </message>
    <message>
        <source>All figures for {n} of {units} units</source>
        <translation>Alle Werte für {n} von {units} Einheiten</translation>
    </message>
    <message>
        <source>All figures</source>
        <translation>Alle Werte</translation>
    </message>
    <message>
        <source>Every card is complete</source>
        <translation>Alle Karten sind vollständig</translation>
    </message>
    <message>
        <source>{figures} · some rules are missing</source>
        <translation>{figures} · einige Regeln fehlen</translation>
    </message>
</context>
<context>
    <name>catalogue/corrections/drafts</name>
    <message>
        <source>The unit needs a name.</source>
        <translation>Die Einheit braucht einen Namen.</translation>
    </message>
    <message>
        <source>This faction already has a unit called {name}.</source>
        <translation>Diese Fraktion hat schon eine Einheit namens {name}.</translation>
    </message>
    <message>
        <source>{name} must be a number up to {max}.</source>
        <translation>{name} muss eine Zahl bis {max} sein.</translation>
    </message>
    <message>
        <source>{name} is longer than {n} characters.</source>
        <translation>{name} ist länger als {n} Zeichen.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>{name} must be a short figure, such as 6, D6+1, SP8 or SELF.</source>
        <translation>{name} muss ein kurzer Wert sein, etwa 6, D6+1, SP8 oder SELF.</translation>
    </message>
    <message>
        <source>The card that it was made on no longer has this.</source>
        <translation>Die Karte, für die sie gemacht wurde, hat das nicht mehr.</translation>
    </message>
    <message>
        <source>The data now says the same.</source>
        <translation>Die Daten sagen jetzt dasselbe.</translation>
    </message>
    <message>
        <source>The data has changed since.</source>
        <translation>Die Daten haben sich seitdem geändert.</translation>
    </message>
</context>
<context>
    <name>catalogue/corrections/fields</name>
    <message>
        <source>{name} must be a number of boxes up to {max}, a grid such as “4 3L 3LM 3MC 3CR 4”, or a spiral such as “Mind 4 5, Body 5 6, Spirit 4 4”.</source>
        <translation>{name} muss eine Anzahl Kästchen bis {max} sein, ein Raster wie „4 3L 3LM 3MC 3CR 4“ oder eine Spirale wie „Mind 4 5, Body 5 6, Spirit 4 4“.</translation>
    </message>
    <message>
        <source>{name} must be 1 to {max}, C, or U for no limit.</source>
        <translation>{name} muss 1 bis {max} sein, C oder U für unbegrenzt.</translation>
    </message>
    <message>
        <source>{name} must be a whole number from 1 to {max}.</source>
        <translation>{name} muss eine ganze Zahl von 1 bis {max} sein.</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Base</translation>
    </message>
    <message>
        <source>Ranged weapons</source>
        <translation>Fernkampfwaffen</translation>
    </message>
    <message>
        <source>Melee weapons</source>
        <translation>Nahkampfwaffen</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Damage boxes</source>
        <translation>Schadenskästchen</translation>
    </message>
    <message>
        <source>Grid or spiral</source>
        <translation>Raster oder Spirale</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Leben</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>Allowance</source>
        <translation>Kontingent</translation>
    </message>
    <message>
        <source>{cost} above {n} models</source>
        <translation>{cost} bei Modellzahl über {n}</translation>
    </message>
    <message>
        <source>{cost}, step {n}</source>
        <translation>{cost}, Stufe {n}</translation>
    </message>
    <message>
        <source>{cost} allowed</source>
        <translation>{cost}, erlaubt</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>Merkmale</translation>
    </message>
</context>
<context>
    <name>catalogue/corrections/model</name>
    <message>
        <source>The corrections in this list cannot be read: {reason}.</source>
        <translation>Die Korrekturen in dieser Liste sind nicht lesbar: {reason}.</translation>
    </message>
    <message>
        <source>A game can have at most {changes} corrections and {units} homemade units.</source>
        <translation>Ein Spiel kann höchstens {changes} Korrekturen und {units} selbst erstellte Einheiten haben.</translation>
    </message>
    <message>
        <source>Your corrections in {file} cannot be read, so they are not in use. If you save new ones, that file is kept beside them with a name that ends in “.unreadable”.</source>
        <translation>Deine Korrekturen in {file} sind nicht lesbar und werden daher nicht verwendet. Wenn du neue speicherst, bleibt diese Datei daneben erhalten, mit einem Namen, der auf „.unreadable“ endet.</translation>
    </message>
</context>
<context>
    <name>catalogue/corrections/notes</name>
    <message numerus="yes">
        <source>{n} blanks in the data are filled in, with the price or allowance of {names}.</source>
        <extracomment>For one: {n} blank in the data is filled in: the price or allowance of {names}.</extracomment>
        <translation>
            <numerusform>{n} Lücke in den Daten ist ausgefüllt: Preis oder Kontingent von {names}.</numerusform>
            <numerusform>{n} Lücken in den Daten sind ausgefüllt, darunter Preis oder Kontingent von {names}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} blanks in the data are filled in.</source>
        <extracomment>For one: {n} blank in the data is filled in.</extracomment>
        <translation>
            <numerusform>{n} Lücke in den Daten ist ausgefüllt.</numerusform>
            <numerusform>{n} Lücken in den Daten sind ausgefüllt.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is a homemade unit.</source>
        <translation>{name} ist eine selbst erstellte Einheit.</translation>
    </message>
    <message>
        <source>{name}: {stat} is filled in as {new}.</source>
        <translation>{name}: {stat} ist mit {new} ausgefüllt.</translation>
    </message>
    <message>
        <source>{name} has its text filled in.</source>
        <translation>{name}: Der Text ist ausgefüllt.</translation>
    </message>
    <message>
        <source>{name} has a corrected text.</source>
        <translation>{name}: Der Text ist korrigiert.</translation>
    </message>
    <message>
        <source>{name}: {stat} is corrected from {old} to {new}.</source>
        <translation>{name}: {stat} ist von {old} auf {new} korrigiert.</translation>
    </message>
</context>
<context>
    <name>catalogue/corrections/sharing</name>
    <message>
        <source>{file} was made by a newer Listbuilder.</source>
        <translation>{file} stammt von einem neueren Listbuilder.</translation>
    </message>
    <message>
        <source>{file} is damaged, so nothing was imported: {reason}.</source>
        <translation>{file} ist beschädigt, daher wurde nichts importiert: {reason}.</translation>
    </message>
    <message>
        <source>{file} is not a file made by “Export Corrections”.</source>
        <translation>{file} wurde nicht mit „Korrekturen exportieren“ erstellt.</translation>
    </message>
    <message>
        <source>{file} is too large: a corrections file is at most {n} MB.</source>
        <translation>{file} ist zu groß: Eine Korrekturdatei hat höchstens {n} MB.</translation>
    </message>
</context>
<context>
    <name>catalogue/datasheets/adapters</name>
    <message>
        <source>This is not a regular expression: {reason}.</source>
        <translation>Das ist kein regulärer Ausdruck: {reason}.</translation>
    </message>
</context>
<context>
    <name>catalogue/datasheets/compiler</name>
    <message>
        <source>A unit needs the tag of one of the kinds: {tags}.</source>
        <translation>Eine Einheit braucht das Tag einer dieser Arten: {tags}.</translation>
    </message>
    <message>
        <source>{faction} has two units called “{id}”. Give one an id of its own.</source>
        <translation>{faction} hat zwei Einheiten namens „{id}“. Gib einer eine eigene id.</translation>
    </message>
</context>
<context>
    <name>catalogue/datasheets/items</name>
    <message>
        <source>There is no part “{name}”.</source>
        <translation>Es gibt kein Teil „{name}“.</translation>
    </message>
    <message>
        <source>The game has more than {n} units and parts.</source>
        <translation>Das Spiel hat mehr als {n} Einheiten und Teile.</translation>
    </message>
    <message>
        <source>“{name}” holds or uses itself.</source>
        <translation>„{name}“ enthält oder verwendet sich selbst.</translation>
    </message>
    <message>
        <source>It is nested more than {n} levels deep.</source>
        <translation>Es ist mehr als {n} Ebenen tief verschachtelt.</translation>
    </message>
</context>
<context>
    <name>catalogue/datasheets/limits</name>
    <message>
        <source>Its options make more than {n} cases.</source>
        <translation>Seine Optionen ergeben mehr als {n} Fälle.</translation>
    </message>
    <message>
        <source>A limit needs exactly one of count, sum and each.</source>
        <translation>Ein Limit braucht genau eines von count, sum und each.</translation>
    </message>
    <message>
        <source>A limit needs a min or a max.</source>
        <translation>Ein Limit braucht min oder max.</translation>
    </message>
    <message>
        <source>It needs a max that is a plain number.</source>
        <translation>Es braucht ein max, das eine einfache Zahl ist.</translation>
    </message>
    <message>
        <source>Only a limit on a unit or part can count within it.</source>
        <translation>Nur ein Limit an einer Einheit oder einem Teil kann darin zählen.</translation>
    </message>
    <message>
        <source>It must be a number, “limit”, “limit - 4” or a share such as 40%.</source>
        <translation>Es muss eine Zahl, „limit“, „limit - 4“ oder ein Anteil wie 40% sein.</translation>
    </message>
</context>
<context>
    <name>catalogue/datasheets/lookup</name>
    <message>
        <source>“{id}” is in this file twice. Give one of them an id of its own.</source>
        <translation>„{id}“ steht zweimal in dieser Datei. Gib einem davon eine eigene id.</translation>
    </message>
    <message>
        <source>“{name}” could be any of these: {choices}.</source>
        <translation>„{name}“ kann jedes hiervon sein: {choices}.</translation>
    </message>
    <message>
        <source>“{name}” is not one of the choices here.</source>
        <translation>„{name}“ steht hier nicht zur Wahl.</translation>
    </message>
</context>
<context>
    <name>catalogue/datasheets/missing</name>
    <message>
        <source>“{name}” is both given and missing.</source>
        <translation>„{name}“ ist angegeben und zugleich als fehlend genannt.</translation>
    </message>
</context>
<context>
    <name>catalogue/datasheets/options</name>
    <message>
        <source>The min is more than the max.</source>
        <translation>min ist größer als max.</translation>
    </message>
</context>
<context>
    <name>catalogue/datasheets/places</name>
    <message>
        <source>“{name}” is missing.</source>
        <translation>„{name}“ fehlt.</translation>
    </message>
    <message>
        <source>“{key}” is written twice.</source>
        <translation>„{key}“ steht zweimal da.</translation>
    </message>
    <message>
        <source>Did you mean “{name}”?</source>
        <translation>Meintest du „{name}“?</translation>
    </message>
    <message>
        <source>{file} is larger than {n} MB.</source>
        <translation>{file} ist größer als {n} MB.</translation>
    </message>
    <message>
        <source>{file}, line {line}: {reason}</source>
        <translation>{file}, Zeile {line}: {reason}</translation>
    </message>
    <message>
        <source>{file}, line {line}, {field}: {reason}</source>
        <translation>{file}, Zeile {line}, {field}: {reason}</translation>
    </message>
</context>
<context>
    <name>catalogue/datasheets/quotes</name>
    <message>
        <source>The mission has no objective “{name}”.</source>
        <translation>Die Mission hat kein Missionsziel „{name}“.</translation>
    </message>
    <message>
        <source>There is no reference card “{name}”.</source>
        <translation>Es gibt keine Übersichtskarte „{name}“.</translation>
    </message>
    <message>
        <source>“{card}” has no line “{name}”.</source>
        <translation>„{card}“ hat keine Zeile „{name}“.</translation>
    </message>
</context>
<context>
    <name>catalogue/datasheets/reading</name>
    <message>
        <source>{folder} has more than {n} datasheets.</source>
        <translation>{folder} enthält mehr als {n} Datenblätter.</translation>
    </message>
    <message>
        <source>There is no icon or emblem “{name}”.</source>
        <translation>Es gibt kein Symbol oder Emblem „{name}“.</translation>
    </message>
    <message>
        <source>There is no field “{name}” here.</source>
        <translation>Hier gibt es kein Feld „{name}“.</translation>
    </message>
    <message>
        <source>It must be one of: {words}.</source>
        <translation>Es muss eines hiervon sein: {words}.</translation>
    </message>
    <message>
        <source>It must be a colour in quotes, such as &quot;#2e6b34&quot;.</source>
        <translation>Es muss eine Farbe in Anführungszeichen sein, etwa &quot;#2e6b34&quot;.</translation>
    </message>
    <message>
        <source>It must be a list, such as [one, two].</source>
        <translation>Es muss eine Aufzählung sein, etwa [eins, zwei].</translation>
    </message>
    <message>
        <source>It must be keys with values, such as “name: Scout”.</source>
        <translation>Es müssen Schlüssel mit Werten sein, etwa „name: Scout“.</translation>
    </message>
    <message>
        <source>It must be a whole number.</source>
        <translation>Es muss eine ganze Zahl sein.</translation>
    </message>
    <message>
        <source>It must be a number.</source>
        <translation>Es muss eine Zahl sein.</translation>
    </message>
    <message>
        <source>It must be from 0 to {n}.</source>
        <translation>Es muss zwischen 0 und {n} liegen.</translation>
    </message>
    <message>
        <source>It must be true or false.</source>
        <translation>Es muss true oder false sein.</translation>
    </message>
    <message>
        <source>It must be text.</source>
        <translation>Es muss Text sein.</translation>
    </message>
    <message>
        <source>It must be up to 64 small letters, digits and hyphens.</source>
        <translation>Erlaubt sind bis zu 64 Kleinbuchstaben, Ziffern und Bindestriche.</translation>
    </message>
</context>
<context>
    <name>catalogue/datasheets/rules</name>
    <message>
        <source>There is no rule “{name}”.</source>
        <translation>Es gibt keine Regel „{name}“.</translation>
    </message>
    <message>
        <source>“{name}” needs a value in brackets after it.</source>
        <translation>Hinter „{name}“ fehlt ein Wert in Klammern.</translation>
    </message>
</context>
<context>
    <name>catalogue/datasheets/selectors</name>
    <message>
        <source>No unit or part has the tag or name “{name}”.</source>
        <translation>Keine Einheit und kein Teil hat das Tag oder den Namen „{name}“.</translation>
    </message>
</context>
<context>
    <name>catalogue/installed</name>
    <message>
        <source>{file} could not be removed: {reason}.</source>
        <translation>{file} konnte nicht entfernt werden: {reason}.</translation>
    </message>
</context>
<context>
    <name>catalogue/installing/archives</name>
    <message>
        <source>This archive is not one roster. If it is a game’s data, install it instead.</source>
        <translation>Dieses Archiv ist kein einzelnes Roster. Falls es Spieldaten sind, installiere sie stattdessen.</translation>
    </message>
    <message>
        <source>This unpacks to over {size} MB, which is too much.</source>
        <translation>Entpackt sind das über {size} MB, also zu viel.</translation>
    </message>
    <message>
        <source>This archive is damaged or incomplete.</source>
        <translation>Dieses Archiv ist beschädigt oder unvollständig.</translation>
    </message>
    <message>
        <source>This archive holds more than {most} files.</source>
        <translation>Dieses Archiv enthält mehr als {most} Dateien.</translation>
    </message>
    <message>
        <source>This archive has a file that points outside it: {name}</source>
        <translation>Eine Datei in diesem Archiv weist aus ihm hinaus: {name}</translation>
    </message>
    <message>
        <source>This archive has a password or an unusual packing. Unpack it first.</source>
        <translation>Dieses Archiv hat ein Passwort oder ist ungewöhnlich gepackt. Entpacke es zuerst.</translation>
    </message>
</context>
<context>
    <name>catalogue/installing/carried</name>
    <message>
        <source>The data of “{game}” is not installed. This list shows the profiles and prices that it came with, and is not checked until you install that data from the Games menu.</source>
        <translation>Die Daten von „{game}“ sind nicht installiert. Diese Liste zeigt die mitgebrachten Profile und Kosten und wird erst geprüft, wenn du die Daten über das Menü „Spiele“ installierst.</translation>
    </message>
    <message>
        <source>The army “{army}” is not included, so this list has the prices that it came with and only its total is checked. Check the rest in the publisher’s app.</source>
        <translation>Die Armee „{army}“ ist nicht enthalten. Daher behält diese Liste ihre mitgebrachten Preise, und nur die Summe wird geprüft. Prüfe den Rest in der App des Verlags.</translation>
    </message>
</context>
<context>
    <name>catalogue/installing/downloads</name>
    <message>
        <source>The download is over {size} MB, too large.</source>
        <translation>Der Download ist mit über {size} MB zu groß.</translation>
    </message>
    <message>
        <source>Only https addresses are used, and {address} is none.</source>
        <translation>Nur https-Adressen werden verwendet, und {address} ist keine.</translation>
    </message>
    <message>
        <source>{host} leads to {address}, a private address.</source>
        <translation>{host} führt zu {address}, einer privaten Adresse.</translation>
    </message>
    <message>
        <source>There is nothing at {address}.</source>
        <translation>Unter {address} gibt es nichts.</translation>
    </message>
    <message>
        <source>{host} answered with error {code}.</source>
        <translation>{host} hat mit Fehler {code} geantwortet.</translation>
    </message>
    <message>
        <source>{host} could not be reached: {reason}.</source>
        <translation>{host} war nicht erreichbar: {reason}.</translation>
    </message>
    <message>
        <source>{host} stopped answering.</source>
        <translation>{host} antwortet nicht mehr.</translation>
    </message>
    <message>
        <source>The connection to {host} was cut. Please try again.</source>
        <translation>Die Verbindung zu {host} ist abgerissen. Bitte versuche es erneut.</translation>
    </message>
    <message>
        <source>{address} is not a complete address.</source>
        <translation>{address} ist keine vollständige Adresse.</translation>
    </message>
</context>
<context>
    <name>catalogue/installing/fetching</name>
    <message>
        <source>That repository has no release. Give its address without “/releases/latest”.</source>
        <translation>Dieses Repository hat kein Release. Gib seine Adresse ohne „/releases/latest“ an.</translation>
    </message>
    <message>
        <source>The index {file} lists no game data.</source>
        <translation>Der Index {file} nennt keine Spieldaten.</translation>
    </message>
    <message>
        <source>This index lists more than {most} files.</source>
        <translation>Dieser Index nennt mehr als {most} Dateien.</translation>
    </message>
    <message>
        <source>The index lists {address}, which is on another site. Nothing was installed.</source>
        <translation>Der Index nennt {address}, das auf einer anderen Website liegt. Es wurde nichts installiert.</translation>
    </message>
</context>
<context>
    <name>catalogue/installing/gathering</name>
    <message>
        <source>This folder holds more than {most} files.</source>
        <translation>Dieser Ordner enthält mehr als {most} Dateien.</translation>
    </message>
    <message>
        <source>{file} is over {size} MB, too large.</source>
        <translation>{file} ist mit über {size} MB zu groß.</translation>
    </message>
</context>
<context>
    <name>catalogue/installing/installer</name>
    <message>
        <source>“{id}” is the id of a bundled game. Give this one another.</source>
        <translation>„{id}“ ist die id eines mitgelieferten Spiels. Gib diesem eine andere.</translation>
    </message>
</context>
<context>
    <name>catalogue/installing/staging</name>
    <message>
        <source>{file} only lists a game’s files. Give its address instead.</source>
        <translation>{file} zählt nur die Dateien eines Spiels auf. Gib stattdessen seine Adresse an.</translation>
    </message>
    <message>
        <source>{file} is not game data, nor a zip archive of it.</source>
        <translation>{file} enthält keine Spieldaten und ist auch kein Zip-Archiv davon.</translation>
    </message>
    <message>
        <source>There is no game data at {address}.</source>
        <translation>Unter {address} gibt es keine Spieldaten.</translation>
    </message>
    <message>
        <source>“{source}” is not a folder, a file or an address.</source>
        <translation>„{source}“ ist weder Ordner noch Datei noch Adresse.</translation>
    </message>
</context>
<context>
    <name>catalogue/published</name>
    <message>
        <source>The game “{game}” is not installed.</source>
        <translation>Das Spiel „{game}“ ist nicht installiert.</translation>
    </message>
</context>
<context>
    <name>catalogue/readers</name>
    <message>
        <source>{folder} has datasheets but no game.yaml.</source>
        <translation>{folder} enthält Datenblätter, aber keine game.yaml.</translation>
    </message>
</context>
<context>
    <name>catalogue/yaml_text</name>
    <message>
        <source>Line {line}: {reason}</source>
        <translation>Zeile {line}: {reason}</translation>
    </message>
    <message>
        <source>This is not valid YAML ({problem}).</source>
        <translation>Das ist kein gültiges YAML ({problem}).</translation>
    </message>
    <message>
        <source>This is not plain text; save it as UTF-8.</source>
        <translation>Das ist kein reiner Text; speichere ihn als UTF-8.</translation>
    </message>
    <message>
        <source>Put text that starts with “!” in quotes.</source>
        <translation>Setze Text, der mit „!“ beginnt, in Anführungszeichen.</translation>
    </message>
    <message>
        <source>A key must be a plain word or number.</source>
        <translation>Ein Schlüssel muss ein einfaches Wort oder eine Zahl sein.</translation>
    </message>
    <message>
        <source>It holds more than {n} values.</source>
        <translation>Es enthält mehr als {n} Werte.</translation>
    </message>
</context>
<context>
    <name>cli/cards</name>
    <message>
        <source>a list, or - for standard input</source>
        <translation>eine Liste, oder - für die Standardeingabe</translation>
    </message>
    <message>
        <source>the PDF to write</source>
        <translation>die zu schreibende PDF-Datei</translation>
    </message>
    <message>
        <source>the game’s own if left out</source>
        <translation>ohne Angabe die des Spiels</translation>
    </message>
    <message>
        <source>another size for the cards of a deck</source>
        <translation>eine andere Größe für die Karten eines Decks</translation>
    </message>
    <message>
        <source>another size for reference cards</source>
        <translation>eine andere Größe für Übersichtskarten</translation>
    </message>
    <message>
        <source>your country’s if left out</source>
        <translation>ohne Angabe das deines Landes</translation>
    </message>
    <message>
        <source>the printer reaches the paper’s edge</source>
        <translation>der Drucker druckt randlos</translation>
    </message>
    <message>
        <source>none if left out</source>
        <translation>ohne Angabe none</translation>
    </message>
    <message>
        <source>the edge that duplex turns on</source>
        <translation>die Kante, über die der Duplexdruck wendet</translation>
    </message>
    <message>
        <source>millimetres to move duplex backs by</source>
        <translation>Versatz der Duplex-Rückseiten in Millimetern</translation>
    </message>
    <message>
        <source>colour past the cut</source>
        <translation>Farbe über den Schnitt hinaus</translation>
    </message>
    <message>
        <source>no filled areas</source>
        <translation>keine gefüllten Flächen</translation>
    </message>
    <message>
        <source>leave out the marks to cut by</source>
        <translation>Schnittmarken weglassen</translation>
    </message>
    <message>
        <source>one card for identical units</source>
        <translation>eine Karte für gleiche Einheiten</translation>
    </message>
    <message>
        <source>spell out core rules on every card</source>
        <translation>Grundregeln auf jeder Karte ausschreiben</translation>
    </message>
    <message>
        <source>add a page for an opponent or organiser</source>
        <translation>eine Seite für Gegner oder Turnierleitung anfügen</translation>
    </message>
    <message>
        <source>add a page to track rounds and the score on</source>
        <translation>eine Seite für Runden und Punktestand anfügen</translation>
    </message>
    <message>
        <source>add a page of tokens to cut out</source>
        <translation>eine Seite mit Markern zum Ausschneiden anfügen</translation>
    </message>
    <message>
        <source>add the rules in this list</source>
        <translation>die Regeln dieser Liste anfügen</translation>
    </message>
    <message>
        <source>add the game’s reference cards</source>
        <translation>die Übersichtskarten des Spiels anfügen</translation>
    </message>
    <message numerus="yes">
        <source>Wrote {n} pages to {file}.</source>
        <extracomment>For one: Wrote {n} page to {file}.</extracomment>
        <translation>
            <numerusform>{n} Seite in {file} geschrieben.</numerusform>
            <numerusform>{n} Seiten in {file} geschrieben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Give {least} to {most} millimetres.</source>
        <translation>Gib {least} bis {most} Millimeter an.</translation>
    </message>
</context>
<context>
    <name>cli/check</name>
    <message>
        <source>print one line of JSON per list</source>
        <translation>je Liste eine Zeile JSON ausgeben</translation>
    </message>
    <message>
        <source>judge on this event’s terms</source>
        <translation>nach den Vorgaben dieses Turniers prüfen</translation>
    </message>
</context>
<context>
    <name>cli/event</name>
    <message>
        <source>the event’s terms</source>
        <translation>die Vorgaben des Turniers</translation>
    </message>
    <message>
        <source>a folder, a zip or a saved chat</source>
        <translation>ein Ordner, ein Zip oder ein gespeicherter Chat</translation>
    </message>
    <message>
        <source>the list pack as .pdf or .html, or the table as .csv</source>
        <translation>das Listenheft als .pdf oder .html, oder die Tabelle als .csv</translation>
    </message>
    <message>
        <source>let -o replace a file that holds a list</source>
        <translation>-o darf eine Datei ersetzen, die eine Liste enthält</translation>
    </message>
    <message>
        <source>Name a file that ends in .pdf, .html or .csv.</source>
        <translation>Nenne eine Datei, die auf .pdf, .html oder .csv endet.</translation>
    </message>
    <message>
        <source>{folder} holds no lists.</source>
        <translation>{folder} enthält keine Listen.</translation>
    </message>
    <message>
        <source>Left out, as it is no part of a list: {line}</source>
        <translation>Ausgelassen, da kein Teil einer Liste: {line}</translation>
    </message>
    <message>
        <source>Wrote {file}: {tally}.</source>
        <translation>{file} geschrieben: {tally}.</translation>
    </message>
</context>
<context>
    <name>cli/export</name>
    <message>
        <source>the form to write</source>
        <translation>die zu schreibende Form</translation>
    </message>
    <message>
        <source>a file instead of standard output</source>
        <translation>eine Datei statt der Standardausgabe</translation>
    </message>
</context>
<context>
    <name>cli/games</name>
    <message>
        <source>bundled</source>
        <translation>mitgeliefert</translation>
    </message>
    <message>
        <source>installed; also kept: {versions}</source>
        <translation>installiert; außerdem aufbewahrt: {versions}</translation>
    </message>
    <message>
        <source>installed</source>
        <translation>installiert</translation>
    </message>
</context>
<context>
    <name>cli/install</name>
    <message>
        <source>a folder, archive, file or address of game data</source>
        <translation>Ordner, Archiv, Datei oder Adresse mit Spieldaten</translation>
    </message>
    <message>
        <source>say what would change, and install nothing</source>
        <translation>nur zeigen, was sich ändern würde</translation>
    </message>
    <message>
        <source>This is {name} {version}. Nothing was installed.</source>
        <translation>Das ist {name} {version}. Es wurde nichts installiert.</translation>
    </message>
    <message>
        <source>Installed {name} {version} as “{id}”.</source>
        <translation>{name} {version} wurde als „{id}“ installiert.</translation>
    </message>
    <message>
        <source>Version {version} is kept, to roll back to in Games.</source>
        <translation>Version {version} bleibt erhalten; unter „Spiele“ kannst du zu ihr zurückkehren.</translation>
    </message>
</context>
<context>
    <name>cli/lists</name>
    <message>
        <source>This holds several lists; only the first is written.</source>
        <translation>Dies enthält mehrere Listen; nur die erste wird geschrieben.</translation>
    </message>
</context>
<context>
    <name>cli/lookup</name>
    <message>
        <source>a name, or words of a rule</source>
        <translation>ein Name oder Wörter einer Regel</translation>
    </message>
    <message>
        <source>the game’s name or id</source>
        <translation>Name oder id des Spiels</translation>
    </message>
    <message>
        <source>how many to show</source>
        <translation>wie viele gezeigt werden</translation>
    </message>
    <message>
        <source>print one line of JSON for each match</source>
        <translation>je Treffer eine Zeile JSON ausgeben</translation>
    </message>
    <message>
        <source>--most needs a number of 1 or more.</source>
        <translation>--most braucht eine Zahl ab 1.</translation>
    </message>
    <message>
        <source>Found on: {names}</source>
        <translation>Zu finden bei: {names}</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Keine Treffer.</translation>
    </message>
</context>
<context>
    <name>cli/main</name>
    <message>
        <source>Opens the window, with any lists that you name.</source>
        <translation>Öffnet das Fenster, mit den Listen, die du nennst.</translation>
    </message>
    <message>
        <source>These commands need no display; add --help to any of them:</source>
        <translation>Diese Befehle brauchen keinen Bildschirm; jeder kennt --help:</translation>
    </message>
    <message>
        <source>a list to open</source>
        <translation>eine zu öffnende Liste</translation>
    </message>
    <message>
        <source>such as en, hu or de</source>
        <translation>etwa en, hu oder de</translation>
    </message>
    <message>
        <source>Says whether lists are legal.</source>
        <translation>Sagt, ob Listen gültig sind.</translation>
    </message>
    <message>
        <source>Judges a folder of lists, and writes the event’s list pack or table.</source>
        <translation>Prüft einen Ordner mit Listen und schreibt das Listenheft oder die Tabelle des Turniers.</translation>
    </message>
    <message>
        <source>Writes a list’s cards to a PDF.</source>
        <translation>Schreibt die Karten einer Liste in ein PDF.</translation>
    </message>
    <message>
        <source>Writes a list in another form.</source>
        <translation>Schreibt eine Liste in anderer Form.</translation>
    </message>
    <message>
        <source>Installs a game’s data.</source>
        <translation>Installiert die Daten eines Spiels.</translation>
    </message>
    <message>
        <source>Shows the installed games.</source>
        <translation>Zeigt die installierten Spiele.</translation>
    </message>
    <message>
        <source>Looks up a game’s rules, units, weapons and cards.</source>
        <translation>Schlägt Regeln, Einheiten, Waffen und Karten eines Spiels nach.</translation>
    </message>
    <message>
        <source>Works out the exact odds of an attack.</source>
        <translation>Berechnet die genauen Chancen eines Angriffs.</translation>
    </message>
    <message>
        <source>Sets each unit of a list against each of another.</source>
        <translation>Stellt jede Einheit einer Liste jeder einer anderen gegenüber.</translation>
    </message>
</context>
<context>
    <name>cli/matchup</name>
    <message>
        <source>the list that attacks</source>
        <translation>die angreifende Liste</translation>
    </message>
    <message>
        <source>the list that is attacked; typical targets if it is left out</source>
        <translation>die angegriffene Liste; ohne Angabe typische Ziele</translation>
    </message>
    <message>
        <source>print a line of JSON for each pair of units</source>
        <translation>je Einheitenpaar eine Zeile JSON ausgeben</translation>
    </message>
</context>
<context>
    <name>cli/odds</name>
    <message>
        <source>a unit, or a model in one</source>
        <translation>eine Einheit oder ein Modell darin</translation>
    </message>
    <message>
        <source>one weapon or card to attack with, not its whole activation</source>
        <translation>eine Waffe oder Karte für den Angriff, statt der ganzen Aktivierung</translation>
    </message>
    <message>
        <source>a unit, or stats such as “DEF 2 ARM 4”</source>
        <translation>eine Einheit oder Werte wie „DEF 2 ARM 4“</translation>
    </message>
    <message>
        <source>the attacker’s, where several have a unit of that name</source>
        <translation>die des Angreifers, falls mehrere eine Einheit dieses Namens haben</translation>
    </message>
    <message>
        <source>the same for the target</source>
        <translation>dasselbe für das Ziel</translation>
    </message>
    <message>
        <source>print one line of JSON</source>
        <translation>eine Zeile JSON ausgeben</translation>
    </message>
    <message>
        <source>a part, detachment, leader, friend or card of the attacker</source>
        <translation>ein Teil, Detachment, Anführer, Verbündeter oder eine Karte des Angreifers</translation>
    </message>
    <message>
        <source>an optional rule to use</source>
        <translation>eine optionale Regel, die gelten soll</translation>
    </message>
    <message>
        <source>use the attacker’s {mark} rules</source>
        <translation>die {mark}-Regeln des Angreifers nutzen</translation>
    </message>
    <message>
        <source>--only is for a whole activation, so leave out --weapon.</source>
        <translation>--only gilt für eine ganze Aktivierung, also lass --weapon weg.</translation>
    </message>
    <message>
        <source>--attackers is for one weapon, so name it with --weapon.</source>
        <translation>--attackers gilt für eine Waffe, also nenne sie mit --weapon.</translation>
    </message>
    <message>
        <source>No optional rule “{name}” bears on this attack.</source>
        <translation>Keine optionale Regel „{name}“ betrifft diesen Angriff.</translation>
    </message>
    <message>
        <source>{attacker}: {weapon} against {target}</source>
        <translation>{attacker}: {weapon} gegen {target}</translation>
    </message>
    <message>
        <source>Whole activation</source>
        <translation>Ganze Aktivierung</translation>
    </message>
</context>
<context>
    <name>cli/odds_switches</name>
    <message>
        <source>the situation, in the games that have it</source>
        <translation>die Situation, in den Spielen, die sie kennen</translation>
    </message>
    <message>
        <source>count one kind of attack</source>
        <translation>nur eine Angriffsart zählen</translation>
    </message>
    <message>
        <source>{flag} means nothing in {game}.</source>
        <translation>{flag} hat in {game} keine Bedeutung.</translation>
    </message>
    <message>
        <source>Here {flag} goes from {low} to {high}.</source>
        <translation>Hier reicht {flag} von {low} bis {high}.</translation>
    </message>
</context>
<context>
    <name>cli/outputs</name>
    <message>
        <source>send the list’s private notes and tags too</source>
        <translation>auch die privaten Notizen und Tags der Liste senden</translation>
    </message>
    <message>
        <source>let -o replace the input, or a list with another kind of file</source>
        <translation>-o darf die Eingabe ersetzen, oder eine Liste durch eine andere Art von Datei</translation>
    </message>
    <message>
        <source>{file} is the list itself. Name another file, or add --force.</source>
        <translation>{file} ist die Liste selbst. Nenne eine andere Datei oder füge --force hinzu.</translation>
    </message>
    <message>
        <source>{file} holds a list, which would be lost. Name another file, or add --force.</source>
        <translation>{file} enthält eine Liste, die verloren ginge. Nenne eine andere Datei oder füge --force hinzu.</translation>
    </message>
</context>
<context>
    <name>codex/content</name>
    <message>
        <source>Ranged</source>
        <translation>Fernkampf</translation>
    </message>
    <message>
        <source>Melee</source>
        <translation>Nahkampf</translation>
    </message>
    <message>
        <source>The game’s data does not give this rule’s text.</source>
        <translation>Die Spieldaten enthalten den Text dieser Regel nicht.</translation>
    </message>
    <message>
        <source>Weapons that it has or may take</source>
        <translation>Vorhandene und wählbare Waffen</translation>
    </message>
    <message>
        <source>Rules of its weapons and options</source>
        <translation>Regeln der Waffen und Optionen</translation>
    </message>
</context>
<context>
    <name>codex/missions</name>
    <message>
        <source>Rolled on</source>
        <translation>Würfelergebnis</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tisch</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Turns each in a round</source>
        <translation>Züge je Spieler und Runde</translation>
    </message>
    <message>
        <source>Once in the game</source>
        <translation>Einmal pro Spiel</translation>
    </message>
    <message>
        <source>As a round starts</source>
        <translation>Zu Rundenbeginn</translation>
    </message>
    <message>
        <source>As the unit’s activation ends</source>
        <translation>Am Ende der Aktivierung der Einheit</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>Sofort</translation>
    </message>
    <message>
        <source>{points} points, by round</source>
        <translation>{points} Punkte, je nach Runde</translation>
    </message>
    <message numerus="yes">
        <source>{n} points</source>
        <extracomment>For one: {n} point</extracomment>
        <translation>
            <numerusform>{n} Punkt</numerusform>
            <numerusform>{n} Punkte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Not drawn: {n} objectives, which only the rulebook’s own map places.</source>
        <extracomment>For one: Not drawn: {n} objective, which only the rulebook’s own map places.</extracomment>
        <translation>
            <numerusform>Nicht eingezeichnet: {n} Missionsziel, dessen Lage nur die Karte im Regelbuch zeigt.</numerusform>
            <numerusform>Nicht eingezeichnet: {n} Missionsziele, deren Lage nur die Karte im Regelbuch zeigt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Carried by {units}.</source>
        <translation>Tragen dürfen: {units}.</translation>
    </message>
    <message>
        <source>Held by {units}.</source>
        <translation>Halten dürfen: {units}.</translation>
    </message>
    <message>
        <source>Gives cover.</source>
        <translation>Gibt Deckung.</translation>
    </message>
</context>
<context>
    <name>codex/search</name>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>Waffe</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Karte</translation>
    </message>
    <message numerus="yes">
        <source>{n} factions</source>
        <extracomment>For one: {n} faction</extracomment>
        <translation>
            <numerusform>{n} Fraktion</numerusform>
            <numerusform>{n} Fraktionen</numerusform>
        </translation>
    </message>
    <message>
        <source>Secondary mission</source>
        <translation>Nebenmission</translation>
    </message>
    <message>
        <source>Mission: {format}</source>
        <translation>Mission: {format}</translation>
    </message>
</context>
<context>
    <name>codex/tabulating</name>
    <message>
        <source>Base cost</source>
        <translation>Grundkosten</translation>
    </message>
</context>
<context>
    <name>dice/activation</name>
    <message>
        <source>Every model is unhurt, sees the target and attacks it.</source>
        <translation>Jedes Modell ist unverletzt, sieht das Ziel und greift es an.</translation>
    </message>
    <message>
        <source>{model} is not in play yet.</source>
        <translation>{model} ist noch nicht im Spiel.</translation>
    </message>
    <message>
        <source>The target’s models fall in this order: {models}.</source>
        <translation>Die Modelle des Ziels fallen in dieser Reihenfolge: {models}.</translation>
    </message>
    <message>
        <source>Each model is attacked until it falls, and damage beyond that is lost.</source>
        <translation>Jedes Modell wird angegriffen, bis es fällt; überschüssiger Schaden verfällt.</translation>
    </message>
    <message>
        <source>A unit whose size the data lacks is taken as one model.</source>
        <translation>Eine Einheit, deren Größe in den Daten fehlt, zählt als ein Modell.</translation>
    </message>
    <message>
        <source>{weapon} in melee</source>
        <translation>{weapon} im Nahkampf</translation>
    </message>
</context>
<context>
    <name>dice/effects</name>
    <message>
        <source>In odds.yaml, {rule} cannot be read: {why}.</source>
        <translation>In odds.yaml ist {rule} nicht lesbar: {why}.</translation>
    </message>
    <message>
        <source>In odds.yaml, {rule} adds to {dial}, which is none of these: {dials}.</source>
        <translation>In odds.yaml erhöht {rule} den Wert {dial}, der keiner von diesen ist: {dials}.</translation>
    </message>
</context>
<context>
    <name>dice/fighters</name>
    <message>
        <source>{name} has no {stat} that the odds can work with.</source>
        <translation>{name} hat keinen Wert {stat}, mit dem sich rechnen ließe.</translation>
    </message>
    <message>
        <source>Data of {name} that is not evaluated</source>
        <translation>Nicht ausgewertete Daten von {name}</translation>
    </message>
</context>
<context>
    <name>dice/fighting_units</name>
    <message>
        <source>The target is a stand-in with {stats} and no rules.</source>
        <translation>Das Ziel ist ein Platzhalter mit {stats} und ohne Regeln.</translation>
    </message>
</context>
<context>
    <name>dice/games</name>
    <message>
        <source>There are no odds for {game}.</source>
        <translation>Für {game} gibt es keine Chancenberechnung.</translation>
    </message>
</context>
<context>
    <name>dice/hit_wound_rend/model</name>
    <message>
        <source>Save</source>
        <translation>Schutzwurf</translation>
    </message>
    <message>
        <source>Ward</source>
        <translation>Rettung</translation>
    </message>
    <message>
        <source>To save</source>
        <translation>Schutzwurf</translation>
    </message>
    <message>
        <source>Charged</source>
        <translation>Angestürmt</translation>
    </message>
    <message>
        <source>Target charged</source>
        <translation>Ziel hat angegriffen</translation>
    </message>
    <message>
        <source>The unit shoots, and then fights the same target.</source>
        <translation>Die Einheit schießt und kämpft dann gegen dasselbe Ziel.</translation>
    </message>
    <message>
        <source>Ward ({roll}+)</source>
        <translation>Rettung ({roll}+)</translation>
    </message>
    <message>
        <source>no model is one</source>
        <translation>kein Modell ist eines</translation>
    </message>
</context>
<context>
    <name>dice/hit_wound_save/model</name>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Ones</source>
        <translation>Einsen</translation>
    </message>
    <message>
        <source>Failed rolls</source>
        <translation>Misslungene Würfe</translation>
    </message>
    <message>
        <source>Re-roll hits</source>
        <translation>Treffer wiederholen</translation>
    </message>
    <message>
        <source>Re-roll wounds</source>
        <translation>Verwunden wiederholen</translation>
    </message>
    <message>
        <source>Within half range</source>
        <translation>In halber Reichweite</translation>
    </message>
    <message>
        <source>Stood still</source>
        <translation>Nicht bewegt</translation>
    </message>
</context>
<context>
    <name>dice/hit_wound_save/weapon_choice</name>
    <message>
        <source>Where a model must choose a weapon or a profile, it takes what hurts most.</source>
        <translation>Muss ein Modell eine Waffe oder ein Profil wählen, nimmt es, was am meisten schadet.</translation>
    </message>
    <message>
        <source>{weapon} has not been fired yet.</source>
        <translation>{weapon} wurde noch nicht abgefeuert.</translation>
    </message>
</context>
<context>
    <name>dice/loadouts</name>
    <message>
        <source>{name} has too many loadouts to rank.</source>
        <translation>{name} hat zu viele Ausrüstungen für eine Rangliste.</translation>
    </message>
</context>
<context>
    <name>dice/matchup</name>
    <message>
        <source>“{name}” has no units to match.</source>
        <translation>„{name}“ hat keine Einheiten zum Gegenüberstellen.</translation>
    </message>
    <message>
        <source>The two lists are for different games.</source>
        <translation>Die beiden Listen gehören zu verschiedenen Spielen.</translation>
    </message>
    <message>
        <source>These lists have too many units to match.</source>
        <translation>Diese Listen haben zu viele Einheiten zum Gegenüberstellen.</translation>
    </message>
    <message>
        <source>That is at {inches}″. At the best range it is {most}.</source>
        <translation>Das gilt bei {inches}″. Bei der besten Entfernung sind es {most}.</translation>
    </message>
    <message>
        <source>That is without the bonuses for half range, which make it {most}. Set a range, or tick “Within half range”.</source>
        <translation>Das gilt ohne die Boni für halbe Reichweite; mit ihnen sind es {most}. Gib eine Entfernung an oder wähle „In halber Reichweite“.</translation>
    </message>
    <message>
        <source>That is as if every weapon reached. At the best range it is {most}.</source>
        <translation>Das gilt, als wäre jede Waffe in Reichweite. Bei der besten Entfernung sind es {most}.</translation>
    </message>
</context>
<context>
    <name>dice/model</name>
    <message>
        <source>A typed target has no rules or keywords.</source>
        <translation>Ein Ziel mit eigenen Werten hat keine Regeln oder Schlüsselwörter.</translation>
    </message>
    <message>
        <source>The unit’s other models</source>
        <translation>Die übrigen Modelle der Einheit</translation>
    </message>
    <message numerus="yes">
        <source>the missing rules of {n} units</source>
        <extracomment>For one: the missing rules of {n} unit</extracomment>
        <translation>
            <numerusform>die fehlenden Regeln von {n} Einheit</numerusform>
            <numerusform>die fehlenden Regeln von {n} Einheiten</numerusform>
        </translation>
    </message>
    <message>
        <source>All the attacks go at one model.</source>
        <translation>Alle Angriffe gehen auf ein Modell.</translation>
    </message>
    <message>
        <source>That is too many dice to work out.</source>
        <translation>Das sind zu viele Würfel zum Berechnen.</translation>
    </message>
</context>
<context>
    <name>dice/named_units</name>
    <message>
        <source>{unit} cannot also take “{name}”.</source>
        <translation>{unit} kann nicht auch noch „{name}“ nehmen.</translation>
    </message>
    <message>
        <source>{unit} cannot take “{name}”.</source>
        <translation>{unit} kann „{name}“ nicht nehmen.</translation>
    </message>
    <message>
        <source>{unit} has no weapons. Name some with --with.</source>
        <translation>{unit} hat keine Waffen. Nenne welche mit --with.</translation>
    </message>
    <message>
        <source>{unit} cannot attack with “{weapon}”.</source>
        <translation>{unit} kann nicht mit „{weapon}“ angreifen.</translation>
    </message>
</context>
<context>
    <name>dice/rule_totals</name>
    <message>
        <source>depends on missing data</source>
        <translation>hängt von fehlenden Daten ab</translation>
    </message>
    <message>
        <source>{rule} ({reason})</source>
        <translation>{rule} ({reason})</translation>
    </message>
</context>
<context>
    <name>dice/strike_dice/live_figures</name>
    <message>
        <source>rules that the data lacks</source>
        <translation>Regeln, die in den Daten fehlen</translation>
    </message>
</context>
<context>
    <name>dice/strike_dice/model</name>
    <message>
        <source>Arc</source>
        <translation>Arc</translation>
    </message>
    <message>
        <source>Arc in the well</source>
        <translation>Arc im Vorrat</translation>
    </message>
    <message>
        <source>Channeler is charged</source>
        <translation>Kanalisierer ist geladen</translation>
    </message>
    <message>
        <source>Arc on the target</source>
        <translation>Arc auf dem Ziel</translation>
    </message>
    <message>
        <source>Friends near the attacker</source>
        <translation>Verbündete beim Angreifer</translation>
    </message>
    <message>
        <source>Friends near the target</source>
        <translation>Verbündete beim Ziel</translation>
    </message>
    <message>
        <source>Target is corroded</source>
        <translation>Ziel ist korrodiert</translation>
    </message>
    <message>
        <source>Attacker is on fire</source>
        <translation>Angreifer brennt</translation>
    </message>
    <message>
        <source>No card is played.</source>
        <translation>Es wird keine Karte gespielt.</translation>
    </message>
    <message>
        <source>A warrior attacks once, with its best weapon against this target.</source>
        <translation>Ein Krieger greift einmal an, mit seiner besten Waffe gegen dieses Ziel.</translation>
    </message>
    <message>
        <source>A model that may attack with each of its weapons does so.</source>
        <translation>Ein Modell, das mit jeder seiner Waffen angreifen darf, tut das.</translation>
    </message>
    <message>
        <source>too many Maneuvers</source>
        <translation>zu viele Manöver</translation>
    </message>
    <message>
        <source>needs Arc</source>
        <translation>braucht Arc</translation>
    </message>
</context>
<context>
    <name>dice/switches</name>
    <message>
        <source>Range</source>
        <translation>Entfernung</translation>
    </message>
    <message>
        <source>Near enough</source>
        <translation>Nah genug</translation>
    </message>
    <message>
        <source>Weapons attacking</source>
        <translation>Angreifende Waffen</translation>
    </message>
    <message>
        <source>In cover</source>
        <translation>In Deckung</translation>
    </message>
    <message>
        <source>Models in the target</source>
        <translation>Modelle im Ziel</translation>
    </message>
    <message>
        <source>To hit</source>
        <translation>Trefferwurf</translation>
    </message>
    <message>
        <source>To wound</source>
        <translation>Verwundungswurf</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Shooting</source>
        <translation>Fernkampf</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>Angriffe</translation>
    </message>
</context>
<context>
    <name>dice/targets</name>
    <message>
        <source>{name} has no stats to attack.</source>
        <translation>{name} hat keine Werte, die man angreifen könnte.</translation>
    </message>
    <message>
        <source>{game} has no faction called “{name}”.</source>
        <translation>{game} hat keine Fraktion namens „{name}“.</translation>
    </message>
    <message>
        <source>{game} has no unit called “{name}”.</source>
        <translation>{game} hat keine Einheit namens „{name}“.</translation>
    </message>
    <message>
        <source>Typed stats</source>
        <translation>Eigene Werte</translation>
    </message>
    <message>
        <source>No {stat} was typed, so it is taken as 1.</source>
        <translation>{stat} wurde nicht eingegeben und gilt daher als 1.</translation>
    </message>
    <message>
        <source>The target needs {stat} from {low} to {high}.</source>
        <translation>Das Ziel braucht {stat} von {low} bis {high}.</translation>
    </message>
</context>
<context>
    <name>dice/two_d6/model</name>
    <message>
        <source>Boosted attack</source>
        <translation>Verstärkter Angriff</translation>
    </message>
    <message>
        <source>Boosted damage</source>
        <translation>Verstärkter Schaden</translation>
    </message>
    <message>
        <source>Concealed</source>
        <translation>Getarnt</translation>
    </message>
    <message>
        <source>A typed target is living, has no rules, and is small enough to take cover.</source>
        <translation>Ein Ziel mit eigenen Werten ist lebend, hat keine Regeln und ist klein genug für Deckung.</translation>
    </message>
    <message>
        <source>Whether it may both fight and shoot</source>
        <translation>Ob es zugleich kämpfen und schießen darf</translation>
    </message>
    <message>
        <source>Only initial attacks are made: none is bought, and no spell is cast.</source>
        <translation>Es gibt nur die Grundangriffe: Keiner wird gekauft, kein Zauber gewirkt.</translation>
    </message>
    <message>
        <source>A model that must either shoot or fight does what hurts more.</source>
        <translation>Ein Modell, das entweder schießen oder kämpfen muss, tut, was mehr schadet.</translation>
    </message>
    <message>
        <source>Focus or fury spent against damage</source>
        <translation>Fokus oder Zorn gegen Schaden</translation>
    </message>
    <message>
        <source>Crippled systems</source>
        <translation>Lahmgelegte Systeme</translation>
    </message>
    <message>
        <source>The target is on its feet.</source>
        <translation>Das Ziel steht aufrecht.</translation>
    </message>
    <message>
        <source>The shot is not aimed, and the target is on its feet, level and unengaged.</source>
        <translation>Der Schuss ist nicht gezielt; das Ziel steht aufrecht, auf gleicher Höhe und nicht im Nahkampf.</translation>
    </message>
    <message>
        <source>Blast damage to other models</source>
        <translation>Explosionsschaden an anderen Modellen</translation>
    </message>
    <message>
        <source>Other models under the spray</source>
        <translation>Andere Modelle im Sprühbereich</translation>
    </message>
</context>
<context>
    <name>dice/wording</name>
    <message>
        <source>{whole}.{fraction}</source>
        <translation>{whole},{fraction}</translation>
    </message>
    <message>
        <source>The target is out of reach.</source>
        <translation>Das Ziel ist außer Reichweite.</translation>
    </message>
    <message>
        <source>The odds cannot be worked out.</source>
        <translation>Die Chancen lassen sich nicht berechnen.</translation>
    </message>
    <message>
        <source>Hits {hit}</source>
        <translation>Trifft {hit}</translation>
    </message>
    <message>
        <source>Hits {hit} · {mean} damage on average</source>
        <translation>Trifft {hit} · Ø Schaden {mean}</translation>
    </message>
    <message>
        <source>Hits {hit} · mean damage {mean} · destroys one {destroy}, all {every}</source>
        <translation>Trifft {hit} · Ø Schaden {mean} · zerstört eines {destroy}, alle {every}</translation>
    </message>
    <message>
        <source>Hits {hit} · mean damage {mean} · destroys one {destroy}</source>
        <translation>Trifft {hit} · Ø Schaden {mean} · zerstört eines {destroy}</translation>
    </message>
    <message>
        <source>Hits {hit} · {mean} damage on average · destroys {destroy}</source>
        <translation>Trifft {hit} · Ø Schaden {mean} · zerstört {destroy}</translation>
    </message>
    <message>
        <source>On average: attacks {attacks}, damage after overkill {dealt}, models destroyed {slain}</source>
        <translation>Im Schnitt: Angriffe {attacks}, Schaden ohne Überschuss {dealt}, zerstörte Modelle {slain}</translation>
    </message>
    <message>
        <source>Damage by weapon: {weapons}</source>
        <translation>Schaden je Waffe: {weapons}</translation>
    </message>
    <message>
        <source>No weapon reaches the target.</source>
        <translation>Keine Waffe erreicht das Ziel.</translation>
    </message>
    <message>
        <source>{damage} of {health} health on average · destroys the unit {chance}</source>
        <translation>Im Schnitt {damage} von {health} Leben · zerstört die Einheit {chance}</translation>
    </message>
    <message>
        <source>Mean damage of one activation after overkill, and the chance to destroy the whole unit. –: no weapon reaches. ?: the data lacks a figure.</source>
        <translation>Mittlerer Schaden einer Aktivierung ohne Überschuss und die Chance, die ganze Einheit zu zerstören. –: Keine Waffe reicht hin. ?: In den Daten fehlt ein Wert.</translation>
    </message>
    <message>
        <source>Every model attacks, with its best choice of weapons. Optional rules, the help of other units, and abilities that the odds do not know are not counted.</source>
        <translation>Jedes Modell greift mit seinen besten Waffen an. Optionale Regeln, die Hilfe anderer Einheiten und Fähigkeiten, die die Berechnung nicht kennt, zählen nicht.</translation>
    </message>
    <message>
        <source>health</source>
        <translation>Leben</translation>
    </message>
    <message>
        <source>stats</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>base size</source>
        <translation>Basegröße</translation>
    </message>
    <message>
        <source>weapons</source>
        <translation>Waffen</translation>
    </message>
    <message>
        <source>blast POW</source>
        <translation>Explosions-POW</translation>
    </message>
    <message>
        <source>some rules of {names}</source>
        <translation>einige Regeln von {names}</translation>
    </message>
    <message>
        <source>Missing from the data: {what}</source>
        <translation>In den Daten fehlt: {what}</translation>
    </message>
    <message>
        <source>Not counted, from the rest of the list: {rules}</source>
        <translation>Nicht berücksichtigt, aus dem Rest der Liste: {rules}</translation>
    </message>
    <message>
        <source>Not counted: {rules}</source>
        <translation>Nicht berücksichtigt: {rules}</translation>
    </message>
    <message>
        <source>Counted: {rules}</source>
        <translation>Berücksichtigt: {rules}</translation>
    </message>
    <message>
        <source>{switch}: {choice}</source>
        <translation>{switch}: {choice}</translation>
    </message>
    <message>
        <source>{switch} {number}</source>
        <translation>{switch} {number}</translation>
    </message>
</context>
<context>
    <name>engine/wording</name>
    <message>
        <source>This list is pinned to data version {pinned}, which is not installed. It was checked with {version}. Install that version, or remove the pin.</source>
        <translation>Diese Liste ist auf die Datenversion {pinned} festgelegt, die nicht installiert ist. Sie wurde mit {version} geprüft. Installiere jene Version oder hebe die Festlegung auf.</translation>
    </message>
    <message>
        <source>{name} is banned at this event, under “{ban}”.</source>
        <translation>{name} ist bei diesem Turnier verboten, unter „{ban}“.</translation>
    </message>
    <message>
        <source>{name} is banned at this event.</source>
        <translation>{name} ist bei diesem Turnier verboten.</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>{setting} is not as the event’s terms set it. Ctrl+E, then OK, puts it right.</source>
        <translation>{setting} entspricht nicht den Vorgaben des Turniers. Strg+E, dann OK, behebt das.</translation>
    </message>
    <message>
        <source>{problem} That is because of {choice}.</source>
        <translation>{problem} Das liegt an {choice}.</translation>
    </message>
    <message>
        <source>{problem} It takes {choice} to change that.</source>
        <translation>{problem} Mit {choice} lässt sich das ändern.</translation>
    </message>
    <message>
        <source>There is still room for {amount}.</source>
        <translation>Noch frei: {amount}.</translation>
    </message>
    <message>
        <source>{slot} is still to be chosen.</source>
        <translation>„{slot}“ ist noch zu wählen.</translation>
    </message>
    <message>
        <source>{place} needs a choice for {slot}.</source>
        <translation>{place}: „{slot}“ ist noch zu wählen.</translation>
    </message>
    <message>
        <source>The list</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>{place} has {have}; it may have none.</source>
        <translation>{place}: {have} vorhanden, aber nicht erlaubt.</translation>
    </message>
    <message>
        <source>{place} has {have}; it may have at most {max}.</source>
        <translation>{place}: {have} vorhanden, höchstens {max} erlaubt.</translation>
    </message>
    <message>
        <source>{place} has {have}; it needs at least {min}.</source>
        <translation>{place}: {have} vorhanden, mindestens {min} nötig.</translation>
    </message>
    <message>
        <source>{place} has {have}; it needs {min}.</source>
        <translation>{place}: {have} vorhanden, genau {min} nötig.</translation>
    </message>
    <message>
        <source>{place} has {have}; it needs {min} to {max}.</source>
        <translation>{place}: {have} vorhanden, {min} bis {max} nötig.</translation>
    </message>
    <message>
        <source>banned</source>
        <translation>verboten</translation>
    </message>
    <message>
        <source>not with {choice}</source>
        <translation>nicht mit {choice}</translation>
    </message>
    <message>
        <source>needs {choice}</source>
        <translation>braucht {choice}</translation>
    </message>
    <message>
        <source>not allowed</source>
        <translation>nicht erlaubt</translation>
    </message>
    <message>
        <source>needs other units</source>
        <translation>nicht allein</translation>
    </message>
    <message>
        <source>{amount} over</source>
        <translation>{amount} zu viel</translation>
    </message>
    <message>
        <source>taken</source>
        <translation>gewählt</translation>
    </message>
    <message>
        <source>{have} of {max} taken</source>
        <translation>{have} von {max} gewählt</translation>
    </message>
    <message>
        <source>With this: {problem}</source>
        <translation>Falls gewählt – {problem}</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Hinweis</translation>
    </message>
    <message numerus="yes">
        <source>{construct} is not evaluated. The data has it {n} times, as in {example}.</source>
        <extracomment>For one: {construct} is not evaluated. The data has it {n} time, in {example}.</extracomment>
        <translation>
            <numerusform>{construct} wird nicht ausgewertet. Es kommt einmal vor, bei {example}.</numerusform>
            <numerusform>{construct} wird nicht ausgewertet. Es kommt {n}-mal vor, etwa bei {example}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}: {message}</source>
        <translation>{name}: {message}</translation>
    </message>
    <message>
        <source>{name} has a rule that was not checked ({construct}). Check it yourself.</source>
        <translation>{name} hat eine Regel, die nicht geprüft wurde ({construct}). Prüfe sie selbst.</translation>
    </message>
    <message>
        <source>The data has no price for {name}. Fill it in from its card.</source>
        <translation>Die Daten haben keinen Preis für {name}. Trage ihn von der Karte ein.</translation>
    </message>
    <message>
        <source>The data has no allowance for {name}. Fill it in from its card.</source>
        <translation>Die Daten haben kein Kontingent für {name}. Trage es von der Karte ein.</translation>
    </message>
    <message>
        <source>{name} is attached to too many; it may have at most {max}.</source>
        <translation>{name} ist zu oft angeschlossen; höchstens {max} erlaubt.</translation>
    </message>
    <message>
        <source>{name} is attached to a unit that its own rules do not name. Check it yourself.</source>
        <translation>{name} ist einer Einheit angeschlossen, die in den eigenen Regeln nicht genannt wird. Prüfe das selbst.</translation>
    </message>
    <message>
        <source>Check yourself that {name} may have all of {leaders}.</source>
        <translation>Prüfe selbst, ob {name} all diese haben darf: {leaders}.</translation>
    </message>
    <message>
        <source>{name} has too many leaders: {leaders}.</source>
        <translation>{name} hat zu viele Anführer: {leaders}.</translation>
    </message>
    <message>
        <source>{name} is attached to something that is gone or cannot take it.</source>
        <translation>{name} ist an etwas angeschlossen, das fehlt oder es nicht aufnehmen kann.</translation>
    </message>
    <message>
        <source>{name} has nothing to be attached to.</source>
        <translation>{name} hat nichts, woran es sich anschließen kann.</translation>
    </message>
    <message>
        <source>{name} is not attached to anything yet.</source>
        <translation>{name} ist noch nirgends angeschlossen.</translation>
    </message>
    <message>
        <source>{name} is ruled out by {choice}.</source>
        <translation>{name} ist durch {choice} ausgeschlossen.</translation>
    </message>
    <message>
        <source>{name} needs another choice that grants it.</source>
        <translation>{name} braucht eine andere Auswahl, die es gewährt.</translation>
    </message>
    <message>
        <source>{name} needs {choice}.</source>
        <translation>{name} braucht {choice}.</translation>
    </message>
    <message>
        <source>{others} or {last}</source>
        <translation>{others} oder {last}</translation>
    </message>
    <message>
        <source>{others} and {last}</source>
        <translation>{others} und {last}</translation>
    </message>
    <message>
        <source>“{name}” is not in this game’s data. It stays in the list.</source>
        <translation>„{name}“ steht nicht in den Daten dieses Spiels. Es bleibt in der Liste.</translation>
    </message>
    <message>
        <source>A list of this game may have only one force.</source>
        <translation>Eine Liste dieses Spiels darf nur eine Streitmacht haben.</translation>
    </message>
    <message>
        <source>{place} cannot take {name}.</source>
        <translation>{place} kann {name} nicht nehmen.</translation>
    </message>
    <message>
        <source>{name} is not available to this faction.</source>
        <translation>{name} steht dieser Fraktion nicht zur Verfügung.</translation>
    </message>
    <message>
        <source>The {deck}</source>
        <translation>{deck}</translation>
    </message>
    <message>
        <source>{n} attached</source>
        <translation>{n} angeschlossen</translation>
    </message>
    <message>
        <source>{cost} in {things}</source>
        <translation>{cost} ({things})</translation>
    </message>
    <message>
        <source>{things} under “{slot}”</source>
        <translation>{things} unter „{slot}“</translation>
    </message>
    <message numerus="yes">
        <source>{n} choices for {slot}</source>
        <extracomment>For one: {n} choice for {slot}</extracomment>
        <translation>
            <numerusform>{n} Auswahl für „{slot}“</numerusform>
            <numerusform>{n} Auswahlen für „{slot}“</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>errors</name>
    <message>
        <source>No such file or directory</source>
        <translation>Datei oder Ordner nicht gefunden</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>Zugriff verweigert</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>Das ist ein Ordner</translation>
    </message>
    <message>
        <source>Not a directory</source>
        <translation>Das ist kein Ordner</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>Der Datenträger ist voll</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>Der Datenträger ist schreibgeschützt</translation>
    </message>
</context>
<context>
    <name>events/arrivals</name>
    <message>
        <source>This paste is over {size} MB. Paste it in parts.</source>
        <translation>Der eingefügte Text ist größer als {size} MB. Füge ihn in Teilen ein.</translation>
    </message>
    <message>
        <source>An event takes at most {most} lists at once.</source>
        <translation>Ein Turnier nimmt höchstens {most} Listen auf einmal an.</translation>
    </message>
    <message>
        <source>This is not a list: it does not hold text.</source>
        <translation>Das ist keine Liste: Es enthält keinen Text.</translation>
    </message>
    <message>
        <source>This is over {size} MB, too large for a list.</source>
        <translation>Das ist mit über {size} MB zu groß für eine Liste.</translation>
    </message>
    <message>
        <source>This is empty, so there is no list to read.</source>
        <translation>Das ist leer, es gibt also keine Liste zu lesen.</translation>
    </message>
</context>
<context>
    <name>events/entries</name>
    <message>
        <source>Accepted by hand</source>
        <translation>Von Hand zugelassen</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>Nicht lesbar</translation>
    </message>
    <message>
        <source>“{line}” was not read as part of the list.</source>
        <translation>„{line}“ wurde nicht als Teil der Liste gelesen.</translation>
    </message>
    <message>
        <source>Accepted by the organiser: {reason}</source>
        <translation>Von der Turnierleitung zugelassen: {reason}</translation>
    </message>
    <message>
        <source>It has a new problem since you accepted it: {reason}</source>
        <translation>Sie hat ein neues Problem, seit du sie zugelassen hast: {reason}</translation>
    </message>
    <message>
        <source>One of the two versions is no list of this game, so they cannot be compared.</source>
        <translation>Eine der beiden Versionen ist keine Liste dieses Spiels, daher lassen sie sich nicht vergleichen.</translation>
    </message>
    <message>
        <source>The faction was {old}.</source>
        <translation>Die Fraktion war {old}.</translation>
    </message>
    <message>
        <source>Changed {name}: {how}</source>
        <translation>{name} geändert: {how}</translation>
    </message>
    <message>
        <source>Removed {name}</source>
        <translation>{name} entfernt</translation>
    </message>
    <message>
        <source>Added {name}</source>
        <translation>{name} hinzugefügt</translation>
    </message>
</context>
<context>
    <name>events/event</name>
    <message>
        <source>Unnamed player</source>
        <translation>Unbenannter Spieler</translation>
    </message>
    <message numerus="yes">
        <source>This player has more than the {n} lists that the event allows.</source>
        <extracomment>For one: This player has more than the {n} list that the event allows.</extracomment>
        <translation>
            <numerusform>Dieser Spieler hat mehr als die eine Liste, die das Turnier erlaubt.</numerusform>
            <numerusform>Dieser Spieler hat mehr als die {n} Listen, die das Turnier erlaubt.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>events/event_file</name>
    <message>
        <source>{file}: {reason}</source>
        <translation>{file}: {reason}</translation>
    </message>
    <message>
        <source>This is not an event file: it has no keys such as “name” and “game”.</source>
        <translation>Das ist keine Turnierdatei: Ihr fehlen Schlüssel wie „name“ und „game“.</translation>
    </message>
    <message>
        <source>This event does not say which game it is for. Add a “game:” line.</source>
        <translation>Dieses Turnier nennt sein Spiel nicht. Füge eine Zeile „game:“ hinzu.</translation>
    </message>
    <message>
        <source>The key “{key}” was not read. Did you mean “{other}”?</source>
        <translation>Der Schlüssel „{key}“ wurde nicht gelesen. Meintest du „{other}“?</translation>
    </message>
    <message>
        <source>An event has no key “{key}”. Remove it, or put # before it.</source>
        <translation>Ein Turnier hat keinen Schlüssel „{key}“. Entferne ihn oder setze # davor.</translation>
    </message>
</context>
<context>
    <name>events/judging</name>
    <message>
        <source>No list for {game} was found in this.</source>
        <translation>Darin wurde keine Liste für {game} gefunden.</translation>
    </message>
    <message>
        <source>This list is for {theirs}, but the event is for {ours}.</source>
        <translation>Diese Liste ist für {theirs}, das Turnier aber für {ours}.</translation>
    </message>
</context>
<context>
    <name>events/reports</name>
    <message>
        <source>Lists of each faction</source>
        <translation>Listen je Fraktion</translation>
    </message>
    <message>
        <source>Units in the most lists</source>
        <translation>Einheiten in den meisten Listen</translation>
    </message>
    <message>
        <source>{n} unreadable</source>
        <translation>{n} nicht lesbar</translation>
    </message>
    <message>
        <source>{n} not legal</source>
        <translation>{n} nicht gültig</translation>
    </message>
    <message>
        <source>{n} unconfirmed</source>
        <translation>{n} unbestätigt</translation>
    </message>
    <message>
        <source>{n} accepted by hand</source>
        <translation>{n} von Hand zugelassen</translation>
    </message>
    <message>
        <source>{n} legal</source>
        <translation>{n} gültig</translation>
    </message>
    <message numerus="yes">
        <source>{n} players</source>
        <extracomment>For one: {n} player</extracomment>
        <translation>
            <numerusform>{n} Spieler</numerusform>
            <numerusform>{n} Spieler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} more lists are still to be sent.</source>
        <extracomment>For one: {n} more list is still to be sent.</extracomment>
        <translation>
            <numerusform>{n} weitere Liste steht noch aus.</numerusform>
            <numerusform>{n} weitere Listen stehen noch aus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your list could not be read. Please send it again.</source>
        <translation>Deine Liste war nicht lesbar. Bitte schicke sie noch einmal.</translation>
    </message>
    <message>
        <source>Your list is not legal yet. Please fix this and send it again:</source>
        <translation>Deine Liste ist noch nicht gültig. Bitte behebe das und schicke sie noch einmal:</translation>
    </message>
    <message>
        <source>Your list could not be confirmed. Please look at this:</source>
        <translation>Deine Liste ließ sich nicht bestätigen. Bitte sieh dir das an:</translation>
    </message>
    <message>
        <source>Your list is accepted: {reason}</source>
        <translation>Deine Liste ist zugelassen: {reason}</translation>
    </message>
    <message>
        <source>Your list is legal. There is nothing to fix.</source>
        <translation>Deine Liste ist gültig. Es gibt nichts zu ändern.</translation>
    </message>
    <message numerus="yes">
        <source>{n} new entries.</source>
        <extracomment>For one: {n} new entry.</extracomment>
        <translation>
            <numerusform>{n} neue Meldung.</numerusform>
            <numerusform>{n} neue Meldungen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} lists were here already.</source>
        <extracomment>For one: {n} list was here already.</extracomment>
        <translation>
            <numerusform>{n} Liste war schon da.</numerusform>
            <numerusform>{n} Listen waren schon da.</numerusform>
        </translation>
    </message>
    <message>
        <source>{player}’s new file cannot be read, so the earlier list still counts.</source>
        <translation>Die neue Datei von {player} ist nicht lesbar, daher gilt weiter die frühere Liste.</translation>
    </message>
    <message>
        <source>No list was found in that.</source>
        <translation>Darin wurde keine Liste gefunden.</translation>
    </message>
    <message>
        <source>Several folders hold a list called “{file}”, so each folder counts as a player: {players}. If these are not players, rename them.</source>
        <translation>Mehrere Ordner enthalten eine Liste namens „{file}“, daher zählt jeder Ordner als Spieler: {players}. Falls das keine Spieler sind, benenne sie um.</translation>
    </message>
    <message>
        <source>{player}’s list of {new} replaced one of {old}: check that it is the same player.</source>
        <translation>Die Liste von {player} ({new}) hat eine mit {old} ersetzt: Prüfe, ob es derselbe Spieler ist.</translation>
    </message>
    <message>
        <source>{new} replaced {old}: check that it is the same player.</source>
        <translation>{new} hat {old} ersetzt: Prüfe, ob es derselbe Spieler ist.</translation>
    </message>
    <message>
        <source>{player}’s list replaced an earlier one.</source>
        <translation>Die Liste von {player} hat eine frühere ersetzt.</translation>
    </message>
</context>
<context>
    <name>events/terms</name>
    <message>
        <source>{game} has no option “{name}”.</source>
        <translation>{game} hat keine Option „{name}“.</translation>
    </message>
    <message>
        <source>The event sets a limit, but {format} has none.</source>
        <translation>Das Turnier setzt ein Limit, aber {format} hat keines.</translation>
    </message>
    <message>
        <source>Banned: {names}.</source>
        <translation>Verboten: {names}.</translation>
    </message>
    <message numerus="yes">
        <source>{n} lists for each player.</source>
        <extracomment>For one: {n} list for each player.</extracomment>
        <translation>
            <numerusform>{n} Liste je Spieler.</numerusform>
            <numerusform>{n} Listen je Spieler.</numerusform>
        </translation>
    </message>
    <message>
        <source>Data version {version}</source>
        <translation>Datenversion {version}</translation>
    </message>
    <message>
        <source>The event’s “{name}” is none of: {names}.</source>
        <translation>„{name}“ aus dem Turnier ist keines von: {names}.</translation>
    </message>
</context>
<context>
    <name>exchange/account</name>
    <message>
        <source>More than {most} lines of this are no part of a list.</source>
        <translation>Mehr als {most} Zeilen hiervon gehören zu keiner Liste.</translation>
    </message>
</context>
<context>
    <name>exchange/data_changes</name>
    <message>
        <source>{old}: now called {new}</source>
        <translation>{old}: heißt jetzt {new}</translation>
    </message>
    <message>
        <source>{name}: {old} → {new} {cost}</source>
        <translation>{name}: {old} → {new} {cost}</translation>
    </message>
    <message>
        <source>{name}: no longer offered</source>
        <translation>{name}: nicht mehr verfügbar</translation>
    </message>
</context>
<context>
    <name>exchange/export/event_text/choosing</name>
    <message>
        <source>{game} has no such form of text. Use plain text instead.</source>
        <translation>{game} hat keine solche Textform. Nimm stattdessen reinen Text.</translation>
    </message>
</context>
<context>
    <name>exchange/export/event_text/regiments</name>
    <message>
        <source>The app’s text has no place for {force}. Share this list as plain text.</source>
        <translation>Der Text der App hat keinen Platz für {force}. Teile diese Liste als reinen Text.</translation>
    </message>
</context>
<context>
    <name>exchange/export/outline</name>
    <message>
        <source>Other</source>
        <translation>Sonstiges</translation>
    </message>
</context>
<context>
    <name>exchange/formats/listfile</name>
    <message>
        <source>This is not a list file: it has no keys such as “game” and “force”.</source>
        <translation>Das ist keine Listendatei: Schlüssel wie „game“ und „force“ fehlen.</translation>
    </message>
    <message>
        <source>This list is in format {version}, from a newer Listbuilder; this one reads format {known}. Update Listbuilder to open it.</source>
        <translation>Diese Liste hat das Format {version} eines neueren Listbuilder; dieser liest Format {known}. Aktualisiere Listbuilder, um sie zu öffnen.</translation>
    </message>
</context>
<context>
    <name>exchange/formats/pdf</name>
    <message>
        <source>This PDF is damaged, locked or too large inside to be read.</source>
        <translation>Dieses PDF ist beschädigt, gesperrt oder innen zu groß zum Lesen.</translation>
    </message>
    <message>
        <source>This PDF carries no list. Only one that Listbuilder saved does, not a reprint.</source>
        <translation>Dieses PDF enthält keine Liste. Nur ein von Listbuilder gespeichertes hat eine, kein Nachdruck.</translation>
    </message>
</context>
<context>
    <name>exchange/formats/registry</name>
    <message>
        <source>List file</source>
        <translation>Listendatei</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>Reiner Text</translation>
    </message>
    <message>
        <source>Text from an Age of Sigmar app</source>
        <translation>Text aus einer App für Age of Sigmar</translation>
    </message>
    <message>
        <source>Text from Old World Builder</source>
        <translation>Text aus Old World Builder</translation>
    </message>
    <message>
        <source>Text from the publisher’s app</source>
        <translation>Text aus der App des Verlags</translation>
    </message>
    <message>
        <source>Share code</source>
        <translation>Listencode</translation>
    </message>
    <message>
        <source>Text from the Warhammer app or New Recruit</source>
        <translation>Text aus der Warhammer-App oder New Recruit</translation>
    </message>
    <message>
        <source>Typed list</source>
        <translation>Getippte Liste</translation>
    </message>
    <message>
        <source>BattleScribe or New Recruit roster</source>
        <translation>Roster aus BattleScribe oder New Recruit</translation>
    </message>
    <message>
        <source>This holds more than {most} lists.</source>
        <translation>Dies enthält mehr als {most} Listen.</translation>
    </message>
    <message>
        <source>This is not a list file, a share code or list text that Listbuilder reads.</source>
        <translation>Das ist weder Listendatei noch Listencode noch ein Listentext, den Listbuilder liest.</translation>
    </message>
    <message>
        <source>This has more than {most} lines.</source>
        <translation>Dies hat mehr als {most} Zeilen.</translation>
    </message>
</context>
<context>
    <name>exchange/formats/rosz/own_keys</name>
    <message>
        <source>This roster is damaged: {reason}</source>
        <translation>Dieses Roster ist beschädigt: {reason}</translation>
    </message>
</context>
<context>
    <name>exchange/formats/rosz/reading</name>
    <message>
        <source>“{name}” has the number {number}, so it was left out.</source>
        <translation>„{name}“ hat die Anzahl {number} und wurde daher ausgelassen.</translation>
    </message>
</context>
<context>
    <name>exchange/formats/rosz/saved</name>
    <message>
        <source>The roster</source>
        <translation>Das Roster</translation>
    </message>
    <message>
        <source>This is not a roster. If it is a game’s data, install it instead.</source>
        <translation>Das ist kein Roster. Falls es Spieldaten sind, installiere sie stattdessen.</translation>
    </message>
    <message>
        <source>This roster is in BattleScribe’s format {version}; only format 2 can be read.</source>
        <translation>Dieses Roster hat das BattleScribe-Format {version}; lesbar ist nur Format 2.</translation>
    </message>
    <message>
        <source>This roster has no force in it.</source>
        <translation>Dieses Roster enthält keine Streitmacht.</translation>
    </message>
</context>
<context>
    <name>exchange/formats/share_code</name>
    <message>
        <source>This list is too large for a code. Send it as a list file.</source>
        <translation>Diese Liste ist zu groß für einen Code. Sende sie als Listendatei.</translation>
    </message>
    <message>
        <source>This code is in format {version}, from a newer Listbuilder. Update Listbuilder to open it.</source>
        <translation>Dieser Code hat das Format {version} eines neueren Listbuilder. Aktualisiere Listbuilder, um ihn zu öffnen.</translation>
    </message>
    <message>
        <source>This code unpacks to more than any list can be.</source>
        <translation>Dieser Code ergibt entpackt mehr, als eine Liste sein kann.</translation>
    </message>
    <message>
        <source>This code is cut short or mistyped. Copy all of it again.</source>
        <translation>Dieser Code ist abgeschnitten oder vertippt. Kopiere ihn noch einmal ganz.</translation>
    </message>
</context>
<context>
    <name>exchange/formats/text/old_world</name>
    <message>
        <source>This looks like a list from Old World Builder, but no installed game has its army. Install or update that game’s data, then try again.</source>
        <translation>Das sieht nach einer Liste aus Old World Builder aus, aber kein installiertes Spiel hat ihre Armee. Installiere oder aktualisiere die Daten dieses Spiels und versuche es erneut.</translation>
    </message>
</context>
<context>
    <name>exchange/formats/text/plain/reading</name>
    <message>
        <source>This list does not name its faction. Add a “faction:” line.</source>
        <translation>Diese Liste nennt ihre Fraktion nicht. Ergänze eine Zeile „faction:“.</translation>
    </message>
</context>
<context>
    <name>exchange/formats/text/sigmar</name>
    <message>
        <source>This looks like an Age of Sigmar list, but no installed game has its army. Install or update that game’s data, then try again.</source>
        <translation>Das sieht nach einer Liste für Age of Sigmar aus, aber kein installiertes Spiel hat ihre Armee. Installiere oder aktualisiere die Daten dieses Spiels und versuche es erneut.</translation>
    </message>
</context>
<context>
    <name>exchange/formats/text/typed</name>
    <message>
        <source>This is not a list file, a share code or list text that Listbuilder reads, and no installed game has units of these names. Install that game’s data, then try again.</source>
        <translation>Das ist weder eine Listendatei noch ein Listencode oder Listentext, den Listbuilder liest, und kein installiertes Spiel hat Einheiten mit diesen Namen. Installiere die Daten des Spiels und versuche es erneut.</translation>
    </message>
</context>
<context>
    <name>exchange/formats/text/warhammer</name>
    <message>
        <source>This looks like a list from the Warhammer app or New Recruit, but no installed game has its units. Install that game’s data, then try again.</source>
        <translation>Das sieht nach einer Liste aus der Warhammer-App oder New Recruit aus, aber kein installiertes Spiel hat ihre Einheiten. Installiere die Daten des Spiels und versuche es erneut.</translation>
    </message>
</context>
<context>
    <name>exchange/formats/yaml_form</name>
    <message>
        <source>“{text}” should be keys and values in braces.</source>
        <translation>„{text}“ sollte aus Schlüsseln und Werten in geschweiften Klammern bestehen.</translation>
    </message>
    <message>
        <source>Indent with spaces, not tabs.</source>
        <translation>Rücke mit Leerzeichen ein, nicht mit Tabulatoren.</translation>
    </message>
    <message>
        <source>Start each item with a plain hyphen and a space.</source>
        <translation>Beginne jeden Eintrag mit einem einfachen Bindestrich und einem Leerzeichen.</translation>
    </message>
    <message>
        <source>Put text that holds a colon in quotation marks.</source>
        <translation>Setze Text, der einen Doppelpunkt enthält, in Anführungszeichen.</translation>
    </message>
</context>
<context>
    <name>exchange/listfile_keys</name>
    <message>
        <source>The key “{key}” is given twice.</source>
        <translation>Der Schlüssel „{key}“ ist doppelt angegeben.</translation>
    </message>
    <message>
        <source>“{key}” must hold names with a value for each.</source>
        <translation>„{key}“ muss Namen mit je einem Wert enthalten.</translation>
    </message>
    <message>
        <source>“{key}” must be text. Put it in quotation marks.</source>
        <translation>„{key}“ muss Text sein. Setze ihn in Anführungszeichen.</translation>
    </message>
    <message>
        <source>“{key}” must be a plain number such as 1000, not “{value}”.</source>
        <translation>„{key}“ muss eine einfache Zahl wie 1000 sein, nicht „{value}“.</translation>
    </message>
    <message>
        <source>This list does not say which game it is for. Add a “game:” line.</source>
        <translation>Diese Liste nennt ihr Spiel nicht. Ergänze eine Zeile „game:“.</translation>
    </message>
    <message>
        <source>“lists” must be a whole number from 1 to {most}.</source>
        <translation>„lists“ muss eine ganze Zahl von 1 bis {most} sein.</translation>
    </message>
    <message>
        <source>An event can have at most {most} bans.</source>
        <translation>Ein Turnier kann höchstens {most} Verbote haben.</translation>
    </message>
    <message>
        <source>An item must be a name, or keys such as “name” and “count”.</source>
        <translation>Ein Eintrag muss ein Name sein oder Schlüssel wie „name“ und „count“ haben.</translation>
    </message>
    <message>
        <source>The item with “{keys}” needs a “name”, as in {form}.</source>
        <translation>Der Eintrag mit „{keys}“ braucht einen „name“, wie in {form}.</translation>
    </message>
    <message>
        <source>The force “{name}” needs a “faction”.</source>
        <translation>Der Streitmacht „{name}“ fehlt „faction“.</translation>
    </message>
</context>
<context>
    <name>exchange/questions</name>
    <message>
        <source>These units fit several armies. Put one of these lines above them:</source>
        <translation>Diese Einheiten passen zu mehreren Armeen. Setze eine dieser Zeilen darüber:</translation>
    </message>
</context>
<context>
    <name>exchange/resolve/accounting</name>
    <message>
        <source>The list gave its total as {theirs} {cost}; with this data it is {ours}.</source>
        <translation>Die Liste nannte als Summe {theirs} {cost}; mit diesen Daten sind es {ours}.</translation>
    </message>
    <message>
        <source>The text names no size, so {size} was chosen.</source>
        <translation>Der Text nennt keine Größe, daher wurde {size} gewählt.</translation>
    </message>
    <message>
        <source>{choice} was chosen, as some units need it.</source>
        <translation>{choice} wurde gewählt, da einige Einheiten es brauchen.</translation>
    </message>
    <message>
        <source>Kept in the list’s notes: {line}</source>
        <translation>In den Notizen der Liste behalten: {line}</translation>
    </message>
</context>
<context>
    <name>exchange/resolve/grouped/resolving</name>
    <message>
        <source>This list has more than {most} units.</source>
        <translation>Diese Liste hat mehr als {most} Einheiten.</translation>
    </message>
    <message>
        <source>This list has more than {most} options.</source>
        <translation>Diese Liste hat mehr als {most} Optionen.</translation>
    </message>
    <message>
        <source>The text names no format, so {format} was chosen.</source>
        <translation>Der Text nennt kein Format, daher wurde {format} gewählt.</translation>
    </message>
    <message>
        <source>“{written}” was taken for “{name}”.</source>
        <translation>„{written}“ wurde als „{name}“ gelesen.</translation>
    </message>
</context>
<context>
    <name>exchange/resolve/loose/fitting</name>
    <message>
        <source>This text is too large to be matched with the game’s data.</source>
        <translation>Dieser Text ist zu groß, um ihn mit den Spieldaten abzugleichen.</translation>
    </message>
</context>
<context>
    <name>exchange/resolve/loose/resolving</name>
    <message>
        <source>The text was read as a list of {faction}, but these are of other armies: {units}.</source>
        <translation>Der Text wurde als Liste von {faction} gelesen, aber diese gehören zu anderen Armeen: {units}.</translation>
    </message>
    <message>
        <source>A unit in this list has more than {most} lines.</source>
        <translation>Eine Einheit in dieser Liste hat mehr als {most} Zeilen.</translation>
    </message>
</context>
<context>
    <name>exchange/resolve/loose/unit_request</name>
    <message>
        <source>A unit in this list has over {most} names.</source>
        <translation>Eine Einheit dieser Liste hat über {most} Namen.</translation>
    </message>
</context>
<context>
    <name>exchange/resolve/loose/units</name>
    <message>
        <source>“{name}” was taken for {unit}.</source>
        <translation>„{name}“ wurde als {unit} gelesen.</translation>
    </message>
    <message>
        <source>“{name}” was taken for a name that is spelt almost alike.</source>
        <translation>„{name}“ wurde für einen fast gleich geschriebenen Namen genommen.</translation>
    </message>
    <message>
        <source>The data gives {unit} fewer of “{name}”.</source>
        <translation>Laut den Daten hat {unit} weniger von „{name}“.</translation>
    </message>
    <message>
        <source>“{n} {name}” was taken for so many units.</source>
        <translation>„{n} {name}“ wurde als ebenso viele Einheiten gelesen.</translation>
    </message>
</context>
<context>
    <name>exchange/resolve/settings</name>
    <message>
        <source>“{key}” must be true or false, not “{value}”.</source>
        <translation>„{key}“ muss true oder false sein, nicht „{value}“.</translation>
    </message>
</context>
<context>
    <name>exchange/resolve/squads</name>
    <message numerus="yes">
        <source>{n} models</source>
        <extracomment>For one: {n} model</extracomment>
        <translation>
            <numerusform>{n} Modell</numerusform>
            <numerusform>{n} Modelle</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>exchange/resolve/table</name>
    <message>
        <source>No installed game has an army called “{army}”.</source>
        <translation>Kein installiertes Spiel hat eine Armee namens „{army}“.</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Einheiten</translation>
    </message>
</context>
<context>
    <name>exchange/saving</name>
    <message>
        <source>The clipboard holds no units.</source>
        <translation>In der Zwischenablage sind keine Einheiten.</translation>
    </message>
</context>
<context>
    <name>exchange/size_limits</name>
    <message>
        <source>A part of “{name}” cannot have a faction.</source>
        <translation>Ein Teil von „{name}“ kann keine Fraktion haben.</translation>
    </message>
    <message>
        <source>The cost of “{name}” is too large.</source>
        <translation>Die Kosten von „{name}“ sind zu hoch.</translation>
    </message>
    <message>
        <source>This list has more than {most} items.</source>
        <translation>Diese Liste hat mehr als {most} Einträge.</translation>
    </message>
    <message>
        <source>This list has more than {most} forces.</source>
        <translation>Diese Liste hat mehr als {most} Streitmächte.</translation>
    </message>
    <message>
        <source>This list nests its items more than {most} deep.</source>
        <translation>Diese Liste verschachtelt ihre Einträge mehr als {most} Ebenen tief.</translation>
    </message>
    <message>
        <source>The number of “{name}” must be a whole number from 1 to {most}.</source>
        <translation>Die Anzahl von „{name}“ muss eine ganze Zahl von 1 bis {most} sein.</translation>
    </message>
</context>
<context>
    <name>exchange/verdict/doubts</name>
    <message>
        <source>Something that was sent with this list was not read.</source>
        <translation>Etwas, das mit dieser Liste geschickt wurde, wurde nicht gelesen.</translation>
    </message>
    <message>
        <source>“{line}” was not read. Add what it asks for, then make it a note.</source>
        <translation>„{line}“ wurde nicht gelesen. Füge hinzu, was die Zeile verlangt, und mache sie dann zur Notiz.</translation>
    </message>
    <message>
        <source>“{line}” contradicts the rest. Correct it, or confirm the list.</source>
        <translation>„{line}“ widerspricht dem Rest. Korrigiere das oder bestätige die Liste.</translation>
    </message>
    <message>
        <source>“{name}” has the id of {other}, and was judged by its name. Confirm that, or replace it.</source>
        <translation>„{name}“ hat die id von {other} und wurde nach dem Namen beurteilt. Bestätige das oder ersetze den Eintrag.</translation>
    </message>
    <message>
        <source>This data has no “{name}”; its id is that of {other}, as which it was judged. Confirm that, or replace it.</source>
        <translation>Diese Daten haben kein „{name}“; die id gehört zu {other}, und so wurde es beurteilt. Bestätige das oder ersetze den Eintrag.</translation>
    </message>
    <message>
        <source>{choice} was chosen, as some units need it. Confirm that, or choose another.</source>
        <translation>{choice} wurde gewählt, da einige Einheiten es brauchen. Bestätige das oder wähle etwas anderes.</translation>
    </message>
    <message>
        <source>The list has no units yet.</source>
        <translation>Die Liste hat noch keine Einheiten.</translation>
    </message>
    <message>
        <source>The list sets a limit, but {format} has none. Choose another format, or confirm this one.</source>
        <translation>Die Liste setzt ein Limit, aber {format} hat keines. Wähle ein anderes Format oder bestätige dieses.</translation>
    </message>
    <message>
        <source>Without its corrections, on the data as published ({version}), this list is not legal. Agree on the corrections with your opponent, or revert them.</source>
        <translation>Ohne ihre Korrekturen, mit den veröffentlichten Daten ({version}), ist diese Liste nicht gültig. Sprich die Korrekturen mit deinem Gegner ab oder setze sie zurück.</translation>
    </message>
    <message>
        <source>The data as published ({version}) lacks a figure that this list’s corrections supply. Agree on the corrections with your opponent.</source>
        <translation>Den veröffentlichten Daten ({version}) fehlt ein Wert, den die Korrekturen dieser Liste liefern. Sprich die Korrekturen mit deinem Gegner ab.</translation>
    </message>
    <message>
        <source>This list is pinned to other data. On the data as published ({version}) it is not legal. Agree on the version with your opponent, or remove the pin.</source>
        <translation>Diese Liste ist auf andere Daten festgelegt. Mit den veröffentlichten Daten ({version}) ist sie nicht gültig. Sprich die Version mit deinem Gegner ab oder hebe die Festlegung auf.</translation>
    </message>
    <message>
        <source>This list is legal only on the data that its event agreed on, not on the data as published ({version}). Checking it with the event’s file confirms it.</source>
        <translation>Diese Liste ist nur mit den für ihr Turnier vereinbarten Daten gültig, nicht mit den veröffentlichten ({version}). Eine Prüfung mit der Turnierdatei bestätigt sie.</translation>
    </message>
    <message>
        <source>The event bans “{name}”, but nothing in this game has that name. Correct the event’s terms.</source>
        <translation>Das Turnier verbietet „{name}“, aber nichts in diesem Spiel heißt so. Korrigiere die Vorgaben des Turniers.</translation>
    </message>
    <message>
        <source>The key “{key}” was not read. Correct it, or make it a note.</source>
        <translation>Der Schlüssel „{key}“ wurde nicht gelesen. Korrigiere ihn oder mache ihn zur Notiz.</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Bestätigen</translation>
    </message>
    <message>
        <source>Make it a note</source>
        <translation>Zur Notiz machen</translation>
    </message>
    <message>
        <source>Read it as “{key}”</source>
        <translation>Als „{key}“ lesen</translation>
    </message>
</context>
<context>
    <name>exchange/verdict/referee</name>
    <message numerus="yes">
        <source>Not legal: {n} problems</source>
        <extracomment>For one: Not legal: {n} problem</extracomment>
        <translation>
            <numerusform>Nicht gültig: {n} Problem</numerusform>
            <numerusform>Nicht gültig: {n} Probleme</numerusform>
        </translation>
    </message>
    <message>
        <source>Legal at its event</source>
        <translation>Gültig für ihr Turnier</translation>
    </message>
    <message>
        <source>Legal with your corrections</source>
        <translation>Gültig mit deinen Korrekturen</translation>
    </message>
    <message>
        <source>Legal</source>
        <translation>Gültig</translation>
    </message>
    <message>
        <source>Unconfirmed</source>
        <translation>Unbestätigt</translation>
    </message>
    <message>
        <source>no size set</source>
        <translation>keine Größe gesetzt</translation>
    </message>
    <message>
        <source>at {size}</source>
        <translation>Limit {size}</translation>
    </message>
    <message>
        <source>{size} (inferred)</source>
        <translation>{size} (abgeleitet)</translation>
    </message>
    <message numerus="yes">
        <source>And {n} more.</source>
        <extracomment>For one: And {n} more.</extracomment>
        <translation>
            <numerusform>Und {n} weiteres.</numerusform>
            <numerusform>Und {n} weitere.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>faces/blanks</name>
    <message>
        <source>Weapons</source>
        <translation>Waffen</translation>
    </message>
    <message>
        <source>Other rules</source>
        <translation>Weitere Regeln</translation>
    </message>
</context>
<context>
    <name>faces/bounds</name>
    <message>
        <source>{card} would have {number} damage boxes; a card holds at most {most}.</source>
        <translation>{card} hätte {number} Schadenskästchen; eine Karte fasst höchstens {most}.</translation>
    </message>
    <message>
        <source>This list would make {number} cards; at most {most} can be made at once.</source>
        <translation>Diese Liste ergäbe {number} Karten; höchstens {most} lassen sich auf einmal erstellen.</translation>
    </message>
    <message>
        <source>This list would have {number} damage boxes; at most {most} can be drawn at once.</source>
        <translation>Diese Liste hätte {number} Schadenskästchen; höchstens {most} lassen sich auf einmal zeichnen.</translation>
    </message>
    <message>
        <source>This list’s cards would hold over {most} MB of text, too much.</source>
        <translation>Die Karten dieser Liste hätten über {most} MB Text; das ist zu viel.</translation>
    </message>
    <message>
        <source>{number} boxes are too many to draw; a card holds at most {most}.</source>
        <translation>{number} Kästchen sind zu viele zum Zeichnen; eine Karte fasst höchstens {most}.</translation>
    </message>
</context>
<context>
    <name>faces/gear</name>
    <message>
        <source>Each model</source>
        <translation>Jedes Modell</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>Insgesamt</translation>
    </message>
    <message>
        <source>With</source>
        <translation>Mit</translation>
    </message>
    <message>
        <source>including {gear}</source>
        <translation>darunter {gear}</translation>
    </message>
    <message>
        <source>each with {gear}</source>
        <translation>jeweils mit {gear}</translation>
    </message>
</context>
<context>
    <name>faces/lists</name>
    <message>
        <source>Army rules</source>
        <translation>Armeeregeln</translation>
    </message>
</context>
<context>
    <name>faces/units</name>
    <message>
        <source>Extras</source>
        <translation>Extras</translation>
    </message>
    <message>
        <source>Options, priced in {cost}</source>
        <translation>Optionen ({cost})</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>This is not in the game’s data.</source>
        <translation>Das steht nicht in den Spieldaten.</translation>
    </message>
    <message>
        <source>pts</source>
        <translation>Pkt.</translation>
    </message>
</context>
<context>
    <name>files</name>
    <message>
        <source>{file} could not be written: {reason}.</source>
        <translation>{file} konnte nicht geschrieben werden: {reason}.</translation>
    </message>
</context>
<context>
    <name>gui/advice/completion_dialog</name>
    <message>
        <source>Complete my list</source>
        <translation>Liste vervollständigen</translation>
    </message>
    <message>
        <source>Completing the list…</source>
        <translation>Liste wird vervollständigt…</translation>
    </message>
    <message>
        <source>What would be added</source>
        <translation>Was hinzukäme</translation>
    </message>
    <message>
        <source>Only models I own</source>
        <translation>Nur Modelle, die ich habe</translation>
    </message>
    <message>
        <source>Roll again</source>
        <translation>Neu würfeln</translation>
    </message>
    <message>
        <source>Add to my list</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Spielweise</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Gegen</translation>
    </message>
    <message>
        <source>The search was cancelled</source>
        <translation>Die Suche wurde abgebrochen</translation>
    </message>
    <message>
        <source>No legal list was found</source>
        <translation>Keine gültige Liste gefunden</translation>
    </message>
    <message>
        <source>Nothing more was found that fits for this job: {job}.</source>
        <translation>Für diese Aufgabe wurde nichts Passendes mehr gefunden: {job}.</translation>
    </message>
    <message>
        <source>The list has no points limit, so it gets only what it must have.</source>
        <translation>Die Liste hat kein Punktelimit und bekommt daher nur, was sie haben muss.</translation>
    </message>
    <message>
        <source>This would be added</source>
        <translation>Das käme hinzu</translation>
    </message>
    <message>
        <source>Nothing more fits</source>
        <translation>Mehr passt nicht</translation>
    </message>
    <message>
        <source>To what you have</source>
        <translation>Zu dem, was du hast</translation>
    </message>
    <message>
        <source>Balanced</source>
        <translation>Ausgewogen</translation>
    </message>
    <message>
        <source>Counts every weapon.</source>
        <translation>Zählt jede Waffe.</translation>
    </message>
    <message>
        <source>Prefers units and weapons that do damage at range.</source>
        <translation>Bevorzugt Einheiten und Waffen, die im Fernkampf Schaden machen.</translation>
    </message>
    <message>
        <source>Prefers units and weapons that do damage in melee.</source>
        <translation>Bevorzugt Einheiten und Waffen, die im Nahkampf Schaden machen.</translation>
    </message>
    <message>
        <source>Objectives</source>
        <translation>Missionsziele</translation>
    </message>
    <message>
        <source>Takes more of the units that score in missions.</source>
        <translation>Nimmt mehr von den Einheiten, die in Missionen punkten.</translation>
    </message>
    <message>
        <source>This game has no odds, so units are picked for a sensible mix.</source>
        <translation>Für dieses Spiel gibt es keine Chancenberechnung, daher wird eine sinnvolle Mischung gewählt.</translation>
    </message>
    <message>
        <source>Damage is the mean of one activation against the opponent’s units.</source>
        <translation>Der Schaden ist der Schnitt einer Aktivierung gegen die Einheiten des Gegners.</translation>
    </message>
    <message>
        <source>Damage is the mean of one activation against typical targets.</source>
        <translation>Der Schaden ist der Schnitt einer Aktivierung gegen typische Ziele.</translation>
    </message>
    <message>
        <source>This is no promise of winning: it knows nothing of movement, terrain or tactics.</source>
        <translation>Das verspricht keinen Sieg: Bewegung, Gelände und Taktik bleiben außen vor.</translation>
    </message>
</context>
<context>
    <name>gui/advice/fix_menu</name>
    <message>
        <source>More…</source>
        <translation>Mehr…</translation>
    </message>
</context>
<context>
    <name>gui/advice/glance_dialog</name>
    <message>
        <source>The list at a glance</source>
        <translation>Die Liste auf einen Blick</translation>
    </message>
    <message>
        <source>Jobs and missions</source>
        <translation>Aufgaben und Missionen</translation>
    </message>
    <message>
        <source>The advised numbers are rules of thumb, not rules of the game.</source>
        <translation>Die empfohlenen Zahlen sind Faustregeln, keine Spielregeln.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>In colour: {jobs}</source>
        <translation>Farbig: {jobs}</translation>
    </message>
    <message>
        <source>Costs to deploy</source>
        <translation>Aufstellungskosten</translation>
    </message>
    <message numerus="yes">
        <source>{n} ways</source>
        <extracomment>For one: {n} way</extracomment>
        <translation>
            <numerusform>{n} Möglichkeit</numerusform>
            <numerusform>{n} Möglichkeiten</numerusform>
        </translation>
    </message>
    <message>
        <source>Openings within {most} {stat}</source>
        <translation>Eröffnungen bis {most} {stat}</translation>
    </message>
    <message>
        <source>Each line shows the way that does most damage. Attachments are left out.</source>
        <translation>Jede Zeile zeigt die Möglichkeit mit dem meisten Schaden. Attachments bleiben außen vor.</translation>
    </message>
    <message>
        <source>No unit of the list can start the game on the table.</source>
        <translation>Keine Einheit der Liste kann das Spiel auf dem Tisch beginnen.</translation>
    </message>
    <message>
        <source>Who does what</source>
        <translation>Wer macht was</translation>
    </message>
    <message>
        <source>secondary</source>
        <translation>Nebenmission</translation>
    </message>
    <message>
        <source>No unit of the list can score in it.</source>
        <translation>Keine Einheit der Liste kann darin punkten.</translation>
    </message>
    <message>
        <source>Who can score</source>
        <translation>Wer punkten kann</translation>
    </message>
    <message>
        <source>advised: {least} or more</source>
        <translation>empfohlen: ab {least}</translation>
    </message>
    <message>
        <source>advised: at most {most}</source>
        <translation>empfohlen: höchstens {most}</translation>
    </message>
    <message>
        <source>advised: {number}</source>
        <translation>empfohlen: {number}</translation>
    </message>
    <message>
        <source>advised: {least} to {most}</source>
        <translation>empfohlen: {least} bis {most}</translation>
    </message>
</context>
<context>
    <name>gui/banners</name>
    <message>
        <source>Show all</source>
        <translation>Alle zeigen</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
</context>
<context>
    <name>gui/card_view</name>
    <message>
        <source>Card preview</source>
        <translation>Kartenvorschau</translation>
    </message>
    <message>
        <source>It prints in landscape. Widen the pane to see that.</source>
        <translation>Sie wird im Querformat gedruckt. Verbreitere den Bereich, um das zu sehen.</translation>
    </message>
    <message>
        <source>Card theme</source>
        <translation>Kartendesign</translation>
    </message>
</context>
<context>
    <name>gui/codex/filters</name>
    <message>
        <source>Stat</source>
        <translation>Spielwert</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>at least</source>
        <translation>mindestens</translation>
    </message>
    <message>
        <source>at most</source>
        <translation>höchstens</translation>
    </message>
    <message>
        <source>exactly</source>
        <translation>genau</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Remove this filter</source>
        <translation>Diesen Filter entfernen</translation>
    </message>
    <message>
        <source>Filter by name or rule</source>
        <translation>Nach Name oder Regel filtern</translation>
    </message>
    <message>
        <source>Filter by a stat</source>
        <translation>Nach einem Wert filtern</translation>
    </message>
    <message>
        <source>Any rule</source>
        <translation>Jede Regel</translation>
    </message>
</context>
<context>
    <name>gui/codex/mission_map</name>
    <message>
        <source>Your opponent starts here ({depth}″)</source>
        <translation>Dein Gegner beginnt hier ({depth}″)</translation>
    </message>
    <message>
        <source>You start here ({depth}″)</source>
        <translation>Du beginnst hier ({depth}″)</translation>
    </message>
</context>
<context>
    <name>gui/codex/page_html</name>
    <message>
        <source>Mentioned in</source>
        <translation>Erwähnt in</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Found on</source>
        <translation>Zu finden bei</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>Setting up</source>
        <translation>Aufbau</translation>
    </message>
    <message numerus="yes">
        <source>Show {n} more</source>
        <extracomment>For one: Show {n} more</extracomment>
        <translation>
            <numerusform>{n} weiteren zeigen</numerusform>
            <numerusform>{n} weitere zeigen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gui/codex/page_view</name>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>‹ Back to {name}</source>
        <translation>‹ Zurück zu {name}</translation>
    </message>
</context>
<context>
    <name>gui/codex/search_tab</name>
    <message>
        <source>Search rules, missions, units, weapons and cards</source>
        <translation>Regel, Mission, Einheit, Waffe, Karte</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Treffer</translation>
    </message>
</context>
<context>
    <name>gui/codex/table_model</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
</context>
<context>
    <name>gui/codex/table_tab</name>
    <message>
        <source>Untick all</source>
        <translation>Alle abwählen</translation>
    </message>
    <message>
        <source>Every faction</source>
        <translation>Alle Fraktionen</translation>
    </message>
    <message>
        <source>Reading the game’s data…</source>
        <translation>Spieldaten werden gelesen…</translation>
    </message>
    <message>
        <source>{shown} of {all}. Tick some to see their cards side by side, or double-click one to read about it.</source>
        <translation>{shown} von {all}. Hake einige an, um ihre Karten nebeneinander zu sehen, oder doppelklicke zum Nachlesen.</translation>
    </message>
    <message>
        <source>Sort By</source>
        <translation>Sortieren nach</translation>
    </message>
</context>
<context>
    <name>gui/codex/window</name>
    <message>
        <source>Codex</source>
        <translation>Codex</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Parts of the codex</source>
        <translation>Teile des Codex</translation>
    </message>
    <message>
        <source>&amp;Look Up</source>
        <translation>&amp;Nachschlagen</translation>
    </message>
    <message>
        <source>Compare &amp;Units</source>
        <translation>&amp;Einheiten vergleichen</translation>
    </message>
    <message>
        <source>Compare &amp;Weapons</source>
        <translation>&amp;Waffen vergleichen</translation>
    </message>
    <message>
        <source>Getting this game ready to search. You can type meanwhile.</source>
        <translation>Das Spiel wird für die Suche vorbereitet. Du kannst schon tippen.</translation>
    </message>
    <message>
        <source>This game’s data could not be made ready to search.</source>
        <translation>Die Daten dieses Spiels ließen sich nicht für die Suche vorbereiten.</translation>
    </message>
</context>
<context>
    <name>gui/collection/dialog</name>
    <message>
        <source>My collection</source>
        <translation>Meine Sammlung</translation>
    </message>
    <message>
        <source>Opening the game…</source>
        <translation>Spiel wird geöffnet…</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Search models</source>
        <translation>Modelle suchen</translation>
    </message>
    <message>
        <source>Import report</source>
        <translation>Importbericht</translation>
    </message>
    <message>
        <source>Add this list’s models</source>
        <translation>Modelle der Liste übernehmen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Reading the spreadsheet…</source>
        <translation>Tabelle wird gelesen…</translation>
    </message>
    <message numerus="yes">
        <source>{n} kinds of model were read.</source>
        <extracomment>For one: {n} kind of model was read.</extracomment>
        <translation>
            <numerusform>{n} Modellart wurde gelesen.</numerusform>
            <numerusform>{n} Modellarten wurden gelesen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} rows were left out:</source>
        <extracomment>For one: {n} row was left out:</extracomment>
        <translation>
            <numerusform>{n} Zeile wurde ausgelassen:</numerusform>
            <numerusform>{n} Zeilen wurden ausgelassen:</numerusform>
        </translation>
    </message>
    <message>
        <source>Import CSV…</source>
        <translation>CSV importieren…</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>CSV exportieren…</translation>
    </message>
    <message>
        <source>Count single models, so a squad of three counts as three.</source>
        <translation>Zähle einzelne Modelle: Ein Trupp aus dreien zählt als drei.</translation>
    </message>
    <message>
        <source>As owned</source>
        <translation>Als vorhanden</translation>
    </message>
    <message>
        <source>As built</source>
        <translation>Als gebaut</translation>
    </message>
    <message>
        <source>As painted</source>
        <translation>Als bemalt</translation>
    </message>
    <message>
        <source>This list</source>
        <translation>Diese Liste</translation>
    </message>
    <message>
        <source>Everything I own</source>
        <translation>Alles, was ich habe</translation>
    </message>
    <message numerus="yes">
        <source>You own {n} models of this game: {built} built, {painted} painted.</source>
        <extracomment>For one: You own {n} model of this game: {built} built, {painted} painted.</extracomment>
        <translation>
            <numerusform>Du hast {n} Modell dieses Spiels: {built} gebaut, {painted} bemalt.</numerusform>
            <numerusform>Du hast {n} Modelle dieses Spiels: {built} gebaut, {painted} bemalt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every model of this list is painted.</source>
        <translation>Alle Modelle dieser Liste sind bemalt.</translation>
    </message>
    <message>
        <source>For this list: {steps}.</source>
        <translation>Für diese Liste: {steps}.</translation>
    </message>
    <message>
        <source>Import a collection</source>
        <translation>Sammlung importieren</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv *.tsv *.txt)</source>
        <translation>Tabellen (*.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>Export my collection</source>
        <translation>Sammlung exportieren</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translation>Tabellen (*.csv)</translation>
    </message>
</context>
<context>
    <name>gui/collection/table</name>
    <message>
        <source>{n} to buy</source>
        <translation>{n} zu kaufen</translation>
    </message>
    <message>
        <source>{n} to build</source>
        <translation>{n} zu bauen</translation>
    </message>
    <message>
        <source>{n} to paint</source>
        <translation>{n} zu bemalen</translation>
    </message>
    <message>
        <source>In this list</source>
        <translation>In der Liste</translation>
    </message>
    <message>
        <source>Still needed</source>
        <translation>Fehlt noch</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Fertig</translation>
    </message>
</context>
<context>
    <name>gui/corrections/base_dialogs</name>
    <message>
        <source>Change the list’s corrections</source>
        <translation>Korrekturen der Liste ändern</translation>
    </message>
    <message>
        <source>Discard what you have typed?</source>
        <translation>Eingaben verwerfen?</translation>
    </message>
    <message>
        <source>Discard the Changes</source>
        <translation>Änderungen verwerfen</translation>
    </message>
</context>
<context>
    <name>gui/corrections/blank_form</name>
    <message>
        <source>Names between commas</source>
        <translation>Namen, mit Kommas getrennt</translation>
    </message>
    <message>
        <source>A number of boxes; a grid, column by column, as 4 3L 3LM 3MC 3CR 4; or a spiral, as Mind 4 5, Body 5 6, Spirit 4 4.</source>
        <translation>Eine Anzahl Kästchen; ein Raster, Spalte für Spalte, wie 4 3L 3LM 3MC 3CR 4; oder eine Spirale wie Mind 4 5, Body 5 6, Spirit 4 4.</translation>
    </message>
    <message>
        <source>How many a list may have: a number, C for a character, or U for no limit.</source>
        <translation>Wie viele eine Liste haben darf: eine Zahl, C für einen Charakter oder U für unbegrenzt.</translation>
    </message>
    <message>
        <source>Press M or R. Its figures are asked next.</source>
        <translation>Drücke N oder F. Danach werden die Werte abgefragt.</translation>
    </message>
    <message>
        <source>Such as: 2× Claw, Bite. Their figures are asked next. Type - if it has no others.</source>
        <translation>Etwa: 2× Claw, Bite. Danach werden ihre Werte abgefragt. Tippe -, wenn es keine weiteren gibt.</translation>
    </message>
    <message>
        <source>A rule that the game has brings its text along. Type - for none.</source>
        <translation>Eine Regel, die das Spiel kennt, bringt ihren Text mit. Tippe - für keine.</translation>
    </message>
    <message>
        <source>Leave it empty if you do not know.</source>
        <translation>Lass es leer, wenn du es nicht weißt.</translation>
    </message>
    <message>
        <source>Shift+Enter starts a new line. Type - to print the name alone.</source>
        <translation>Umschalt+Enter beginnt eine neue Zeile. Tippe -, um nur den Namen zu drucken.</translation>
    </message>
    <message>
        <source>Type - if it has none. Leave it empty if you do not know.</source>
        <translation>Tippe -, wenn es das nicht hat. Lass es leer, wenn du es nicht weißt.</translation>
    </message>
    <message>
        <source>This weapon’s rules</source>
        <translation>Regeln dieser Waffe</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Beides</translation>
    </message>
    <message>
        <source>No attack</source>
        <translation>Kein Angriff</translation>
    </message>
</context>
<context>
    <name>gui/corrections/card_dialog</name>
    <message>
        <source>Revert</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Back to {value}</source>
        <translation>Zurück auf {value}</translation>
    </message>
    <message>
        <source>Revert {name}</source>
        <translation>{name} zurücksetzen</translation>
    </message>
    <message>
        <source>Correct {name}</source>
        <translation>{name} korrigieren</translation>
    </message>
    <message>
        <source>Corrections apply to all your lists and are kept when the data is updated. A rule changes on every card that has it.</source>
        <translation>Korrekturen gelten für alle deine Listen und überstehen Datenaktualisierungen. Eine Regel ändert sich auf jeder Karte, die sie hat.</translation>
    </message>
</context>
<context>
    <name>gui/corrections/commands</name>
    <message>
        <source>Select a unit of this game first.</source>
        <translation>Wähle zuerst eine Einheit dieses Spiels.</translation>
    </message>
    <message>
        <source>The cards of this list have no blanks.</source>
        <translation>Die Karten dieser Liste haben keine Lücken.</translation>
    </message>
    <message>
        <source>This faction has no unit that a new one could count as.</source>
        <translation>Diese Fraktion hat keine Einheit, als die eine neue zählen könnte.</translation>
    </message>
    <message>
        <source>Reading the faction…</source>
        <translation>Fraktion wird gelesen…</translation>
    </message>
</context>
<context>
    <name>gui/corrections/fill_dialog</name>
    <message>
        <source>Units with blanks</source>
        <translation>Einheiten mit Lücken</translation>
    </message>
    <message>
        <source>Show what is filled in</source>
        <translation>Ausgefülltes zeigen</translation>
    </message>
    <message>
        <source>These settle whether the list is legal.</source>
        <translation>Sie entscheiden, ob die Liste gültig ist.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Export for My Club…</source>
        <translation>Für meinen Club exportieren…</translation>
    </message>
    <message>
        <source>Fill in my army</source>
        <translation>Meine Armee ausfüllen</translation>
    </message>
    <message>
        <source>Copy from your own cards. Enter goes to the next blank, and Page Down to the next unit. It is saved as you type, for all your lists.</source>
        <translation>Schreibe von deinen eigenen Karten ab. Enter führt zur nächsten Lücke, Bild ab zur nächsten Einheit. Gespeichert wird beim Tippen, für alle deine Listen.</translation>
    </message>
    <message>
        <source>done</source>
        <translation>fertig</translation>
    </message>
    <message numerus="yes">
        <source>{n} blanks are left.</source>
        <extracomment>For one: {n} blank is left.</extracomment>
        <translation>
            <numerusform>Noch {n} Lücke.</numerusform>
            <numerusform>Noch {n} Lücken.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every blank is filled in.</source>
        <translation>Alle Lücken sind ausgefüllt.</translation>
    </message>
    <message>
        <source>Prices and allowances</source>
        <translation>Preise und Kontingente</translation>
    </message>
    <message>
        <source>Close Without It</source>
        <translation>Ohne diese Eingabe schließen</translation>
    </message>
    <message>
        <source>Export to Another Place…</source>
        <translation>An anderen Ort exportieren…</translation>
    </message>
    <message>
        <source>Discard Changes</source>
        <translation>Änderungen verwerfen</translation>
    </message>
</context>
<context>
    <name>gui/corrections/overview_dialog</name>
    <message>
        <source>Corrections</source>
        <translation>Korrekturen</translation>
    </message>
    <message>
        <source>There are none. To make one, choose “Correct this card” under a card.</source>
        <translation>Es gibt keine. Wähle unter einer Karte „Karte korrigieren“, um eine anzulegen.</translation>
    </message>
    <message>
        <source>Use in All My Lists</source>
        <translation>In allen meinen Listen verwenden</translation>
    </message>
    <message>
        <source>Corrections to {game}</source>
        <translation>Korrekturen an {game}</translation>
    </message>
    <message>
        <source>Reverting brings back the published figure, or removes a homemade unit. Lists that hold such a unit keep it by name.</source>
        <translation>Zurücksetzen stellt den veröffentlichten Wert wieder her oder entfernt eine eigene Einheit. Listen mit einer solchen Einheit behalten ihren Namen.</translation>
    </message>
    <message>
        <source>It came with this list, and applies to no other.</source>
        <translation>Sie kam mit dieser Liste und gilt für keine andere.</translation>
    </message>
</context>
<context>
    <name>gui/corrections/sharing</name>
    <message>
        <source>You have no corrections to {game} yet.</source>
        <translation>Du hast noch keine Korrekturen an {game}.</translation>
    </message>
    <message>
        <source>Export corrections</source>
        <translation>Korrekturen exportieren</translation>
    </message>
    <message>
        <source>Saved {file}. Your club can import it from the Games menu.</source>
        <translation>{file} gespeichert. Dein Club kann die Datei im Menü „Spiele“ importieren.</translation>
    </message>
    <message>
        <source>Import corrections</source>
        <translation>Korrekturen importieren</translation>
    </message>
    <message>
        <source>Reading the corrections…</source>
        <translation>Korrekturen werden gelesen…</translation>
    </message>
    <message>
        <source>{file} has nothing that you do not have.</source>
        <translation>{file} enthält nichts, was du nicht schon hast.</translation>
    </message>
    <message>
        <source>Imported {file}.</source>
        <translation>{file} importiert.</translation>
    </message>
    <message>
        <source>Import corrections to {game}</source>
        <translation>Korrekturen an {game} importieren</translation>
    </message>
    <message>
        <source>These set prices or limits, or change what is published:</source>
        <translation>Diese setzen Preise oder Limits oder ändern Veröffentlichtes:</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>Konflikte</translation>
    </message>
    <message>
        <source>These differ from yours. Tick those where theirs is right:</source>
        <translation>Diese weichen von deinen ab. Hake an, wo die importierte stimmt:</translation>
    </message>
    <message>
        <source>Take All of Theirs</source>
        <translation>Alle importierten übernehmen</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>New: {new}. The same as yours: {same}. In conflict with yours: {conflicts}.</source>
        <translation>Neu: {new}. Wie deine: {same}. Im Konflikt mit deinen: {conflicts}.</translation>
    </message>
    <message numerus="yes">
        <source>{n} are about something that your data does not have, and wait until it does.</source>
        <extracomment>For one: {n} is about something that your data does not have, and waits until it does.</extracomment>
        <translation>
            <numerusform>{n} betrifft etwas, das deine Daten nicht haben, und wartet, bis sie es haben.</numerusform>
            <numerusform>{n} betreffen etwas, das deine Daten nicht haben, und warten, bis sie es haben.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}: their homemade unit differs from yours.</source>
        <translation>{name}: Die importierte selbst erstellte Einheit weicht von deiner ab.</translation>
    </message>
    <message>
        <source>{name}: yours is “{mine}”, theirs is “{theirs}”.</source>
        <translation>{name}: bei dir „{mine}“, importiert „{theirs}“.</translation>
    </message>
</context>
<context>
    <name>gui/corrections/unit_dialog</name>
    <message>
        <source>Counts as</source>
        <translation>Zählt als</translation>
    </message>
    <message>
        <source>With its options</source>
        <translation>Mit ihren Optionen</translation>
    </message>
    <message>
        <source>Copy Its Card</source>
        <translation>Ihre Karte kopieren</translation>
    </message>
    <message>
        <source>Add a unit of your own</source>
        <translation>Eigene Einheit hinzufügen</translation>
    </message>
    <message>
        <source>Change {name}</source>
        <translation>{name} ändern</translation>
    </message>
    <message>
        <source>It joins this faction’s catalogue in all your lists, under the same limits as the unit that it counts as.</source>
        <translation>Sie erscheint in allen deinen Listen im Katalog dieser Fraktion, mit denselben Limits wie die Einheit, als die sie zählt.</translation>
    </message>
    <message>
        <source>New unit</source>
        <translation>Neue Einheit</translation>
    </message>
</context>
<context>
    <name>gui/corrections/unit_form</name>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Keywords, between commas</source>
        <translation>Schlüsselwörter, mit Kommas getrennt</translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation>Profile</translation>
    </message>
    <message>
        <source>Add a Profile</source>
        <translation>Profil hinzufügen</translation>
    </message>
    <message>
        <source>Add a Weapon</source>
        <translation>Waffe hinzufügen</translation>
    </message>
    <message>
        <source>Add a Rule</source>
        <translation>Regel hinzufügen</translation>
    </message>
</context>
<context>
    <name>gui/corrections/unit_parts</name>
    <message>
        <source>Number</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Traits, between commas</source>
        <translation>Merkmale, mit Kommas getrennt</translation>
    </message>
    <message>
        <source>Rules, between commas</source>
        <translation>Regeln, mit Kommas getrennt</translation>
    </message>
    <message>
        <source>Rule’s name</source>
        <translation>Name der Regel</translation>
    </message>
    <message>
        <source>A rule of the game, or a new name</source>
        <translation>Eine Regel des Spiels oder ein neuer Name</translation>
    </message>
    <message>
        <source>Rule’s text</source>
        <translation>Text der Regel</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>gui/crash_dialog</name>
    <message>
        <source>Something Went Wrong</source>
        <translation>Etwas ist schiefgegangen</translation>
    </message>
    <message>
        <source>Listbuilder met an error that it did not expect. Your lists are saved.</source>
        <translation>In Listbuilder ist ein unerwarteter Fehler aufgetreten. Deine Listen sind gespeichert.</translation>
    </message>
    <message>
        <source>Listbuilder met an error that it did not expect, and could not save your latest changes. Try Save As.</source>
        <translation>In Listbuilder ist ein unerwarteter Fehler aufgetreten, und deine letzten Änderungen ließen sich nicht speichern. Versuche „Speichern unter“.</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Copy the Report</source>
        <translation>Bericht kopieren</translation>
    </message>
    <message>
        <source>You can carry on. If you tell us of the fault, please include this report.</source>
        <translation>Du kannst weiterarbeiten. Wenn du uns den Fehler meldest, füge bitte diesen Bericht bei.</translation>
    </message>
</context>
<context>
    <name>gui/document</name>
    <message>
        <source>New list</source>
        <translation>Neue Liste</translation>
    </message>
</context>
<context>
    <name>gui/editor/catalogue_pane</name>
    <message>
        <source>Search the catalogue</source>
        <translation>Katalog durchsuchen</translation>
    </message>
    <message>
        <source>Catalogue</source>
        <translation>Katalog</translation>
    </message>
    <message>
        <source>Choose what else the catalogue offers</source>
        <translation>Wählen, was der Katalog sonst noch anbietet</translation>
    </message>
    <message>
        <source>Adding to {force}</source>
        <translation>Hinzufügen zu {force}</translation>
    </message>
</context>
<context>
    <name>gui/editor/commands</name>
    <message>
        <source>Change the unit’s size</source>
        <translation>Einheitengröße ändern</translation>
    </message>
    <message>
        <source>Duplicate {name}</source>
        <translation>{name} duplizieren</translation>
    </message>
    <message>
        <source>Set one apart</source>
        <translation>Eine abtrennen</translation>
    </message>
    <message>
        <source>Change the picture</source>
        <translation>Bild ändern</translation>
    </message>
    <message>
        <source>Attach or detach</source>
        <translation>Anschließen oder lösen</translation>
    </message>
    <message>
        <source>Change {slot}</source>
        <translation>{slot} ändern</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
</context>
<context>
    <name>gui/editor/deck_view</name>
    <message>
        <source>Build the {deck}…</source>
        <translation>{deck} bauen…</translation>
    </message>
    <message>
        <source>+ {n} more</source>
        <translation>+ noch {n}</translation>
    </message>
</context>
<context>
    <name>gui/editor/force_menus</name>
    <message>
        <source>Of Another Faction…</source>
        <translation>Aus einer anderen Fraktion…</translation>
    </message>
    <message>
        <source>{tie}: {names}</source>
        <translation>{tie}: {names}</translation>
    </message>
    <message>
        <source>Led by {name}</source>
        <translation>Angeführt von {name}</translation>
    </message>
    <message>
        <source>In {name}</source>
        <translation>In {name}</translation>
    </message>
    <message>
        <source>Units That Its Rules Do Not Name</source>
        <translation>In den Regeln nicht genannte Einheiten</translation>
    </message>
    <message>
        <source>Nothing in the list can join it</source>
        <translation>Nichts in der Liste kann sich anschließen</translation>
    </message>
</context>
<context>
    <name>gui/editor/force_pane</name>
    <message>
        <source>Units in the list</source>
        <translation>Einheiten der Liste</translation>
    </message>
</context>
<context>
    <name>gui/editor/force_rows</name>
    <message>
        <source>No units yet</source>
        <translation>Noch keine Einheiten</translation>
    </message>
    <message>
        <source>Double-click one in the catalogue, or drag it here.</source>
        <translation>Doppelklicke eine im Katalog oder ziehe sie her.</translation>
    </message>
    <message>
        <source>Select it, and the units that you add will join it.</source>
        <translation>Wähle sie aus, dann kommen neue Einheiten dort hinein.</translation>
    </message>
    <message>
        <source>It has a problem.</source>
        <translation>Hier gibt es ein Problem.</translation>
    </message>
    <message>
        <source>{unit} is led by {leaders}.</source>
        <translation>{unit} wird von {leaders} angeführt.</translation>
    </message>
    <message>
        <source>carries {units}</source>
        <translation>transportiert {units}</translation>
    </message>
    <message>
        <source>in {transport}</source>
        <translation>in {transport}</translation>
    </message>
    <message>
        <source>+ Add {force}</source>
        <translation>+ {force} hinzufügen</translation>
    </message>
    <message>
        <source>+ Add another force…</source>
        <translation>+ Weitere Streitmacht…</translation>
    </message>
    <message>
        <source>+ Add a force…</source>
        <translation>+ Streitmacht hinzufügen…</translation>
    </message>
</context>
<context>
    <name>gui/editor/header</name>
    <message>
        <source>Name of the list</source>
        <translation>Name der Liste</translation>
    </message>
    <message>
        <source>Change the faction, format, size or options</source>
        <translation>Fraktion, Format, Größe oder Optionen ändern</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Print cards</source>
        <translation>Karten drucken</translation>
    </message>
    <message>
        <source>Look up any rule, mission, unit or weapon</source>
        <translation>Jede Regel, Mission, Einheit oder Waffe nachschlagen</translation>
    </message>
    <message>
        <source>Matchup</source>
        <translation>Matchup</translation>
    </message>
    <message>
        <source>See what your units do to another list’s</source>
        <translation>Sieh, was deine Einheiten gegen die einer anderen Liste ausrichten</translation>
    </message>
    <message>
        <source>At a glance</source>
        <translation>Überblick</translation>
    </message>
    <message>
        <source>Pinned to {version}</source>
        <translation>Festgelegt auf {version}</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
</context>
<context>
    <name>gui/editor/loadout_pane</name>
    <message>
        <source>Loadout</source>
        <translation>Ausrüstung</translation>
    </message>
    <message>
        <source>Nickname</source>
        <translation>Spitzname</translation>
    </message>
    <message>
        <source>Select a unit to equip it and to see its card.</source>
        <translation>Wähle eine Einheit, um sie auszurüsten und ihre Karte zu sehen.</translation>
    </message>
    <message>
        <source>It has no options.</source>
        <translation>Hier gibt es nichts zu wählen.</translation>
    </message>
    <message>
        <source>New units join this force.</source>
        <translation>Neue Einheiten kommen in diese Streitmacht.</translation>
    </message>
    <message>
        <source>Add to the list</source>
        <translation>Zur Liste hinzufügen</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Change just one of these {n}</source>
        <translation>Nur eine dieser {n} ändern</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>Eingabe</translation>
    </message>
</context>
<context>
    <name>gui/editor/loadout_rows</name>
    <message>
        <source>not offered here</source>
        <translation>hier nicht verfügbar</translation>
    </message>
    <message>
        <source>None of its units is in the list.</source>
        <translation>Keine ihrer Einheiten ist in der Liste.</translation>
    </message>
    <message>
        <source>Led by</source>
        <translation>Angeführt von</translation>
    </message>
    <message>
        <source>Transport</source>
        <translation>Transporter</translation>
    </message>
    <message>
        <source>Choose one</source>
        <translation>Wähle eines</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>Equip one of these {n} differently</source>
        <translation>Eine dieser {n} anders ausrüsten</translation>
    </message>
</context>
<context>
    <name>gui/editor/meters</name>
    <message>
        <source>Totals</source>
        <translation>Summen</translation>
    </message>
    <message>
        <source>{amount} left</source>
        <translation>{amount} frei</translation>
    </message>
</context>
<context>
    <name>gui/editor/notes_dialog</name>
    <message>
        <source>These are private. They leave only in the list file, or when you include them.</source>
        <translation>Sie sind privat. Weitergegeben werden sie nur in der Listendatei oder wenn du sie beifügst.</translation>
    </message>
</context>
<context>
    <name>gui/editor/page</name>
    <message>
        <source>Blanks on this card? Fill in my army…</source>
        <translation>Lücken? Meine Armee ausfüllen…</translation>
    </message>
    <message>
        <source>Correct this card…</source>
        <translation>Karte korrigieren…</translation>
    </message>
    <message>
        <source>Picture…</source>
        <translation>Bild…</translation>
    </message>
</context>
<context>
    <name>gui/editor/problems_view</name>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Complete my list…</source>
        <translation>Liste vervollständigen…</translation>
    </message>
</context>
<context>
    <name>gui/editor/search</name>
    <message>
        <source>Search names, stats and rules</source>
        <translation>Namen, Werte und Regeln suchen</translation>
    </message>
</context>
<context>
    <name>gui/editor/unit_rows</name>
    <message>
        <source>Can take</source>
        <translation>Zur Wahl</translation>
    </message>
    <message>
        <source>Can lead</source>
        <translation>Kann anführen</translation>
    </message>
</context>
<context>
    <name>gui/events/details</name>
    <message>
        <source>No differences</source>
        <translation>Keine Unterschiede</translation>
    </message>
    <message>
        <source>If two players have this name, “More” can part them.</source>
        <translation>Falls zwei Spieler so heißen, kannst du sie unter „Mehr“ trennen.</translation>
    </message>
    <message>
        <source>Changed since version {number}</source>
        <translation>Geändert seit Version {number}</translation>
    </message>
    <message>
        <source>Said beside it</source>
        <translation>Dazu geschrieben</translation>
    </message>
    <message>
        <source>As it was sent</source>
        <translation>Wie eingeschickt</translation>
    </message>
</context>
<context>
    <name>gui/events/enter_dialog</name>
    <message>
        <source>Build a List for an Event</source>
        <translation>Liste für ein Turnier bauen</translation>
    </message>
    <message>
        <source>Printed, and shared with the list</source>
        <translation>Wird gedruckt und mit der Liste geteilt</translation>
    </message>
    <message>
        <source>The event’s data version, {version}, is not installed.</source>
        <translation>Die Datenversion des Turniers, {version}, ist nicht installiert.</translation>
    </message>
    <message>
        <source>Put “{name}” on these terms instead</source>
        <translation>Stattdessen „{name}“ auf diese Vorgaben setzen</translation>
    </message>
    <message>
        <source>Start My List</source>
        <translation>Meine Liste beginnen</translation>
    </message>
    <message>
        <source>I am the organiser</source>
        <translation>Ich leite das Turnier</translation>
    </message>
    <message>
        <source>Enter an event</source>
        <translation>Für ein Turnier melden</translation>
    </message>
</context>
<context>
    <name>gui/events/entry_pane</name>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>The entry</source>
        <translation>Die Meldung</translation>
    </message>
    <message>
        <source>Copy Message</source>
        <translation>Nachricht kopieren</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Re&amp;name the Player…</source>
        <translation>Spieler &amp;umbenennen…</translation>
    </message>
    <message>
        <source>Read the &amp;Text as It Was Sent…</source>
        <translation>&amp;Text wie eingeschickt lesen…</translation>
    </message>
    <message>
        <source>&amp;Save the File as It Was Sent…</source>
        <translation>Datei wie eingeschickt &amp;speichern…</translation>
    </message>
    <message>
        <source>&amp;Print This List’s Cards…</source>
        <translation>&amp;Karten dieser Liste drucken…</translation>
    </message>
    <message>
        <source>This Version Is &amp;Another Player’s</source>
        <translation>Diese Version gehört einem &amp;anderen Spieler</translation>
    </message>
    <message>
        <source>Remove This &amp;Version</source>
        <translation>Diese &amp;Version entfernen</translation>
    </message>
    <message>
        <source>&amp;Remove the Entry</source>
        <translation>Meldung &amp;entfernen</translation>
    </message>
    <message>
        <source>Version {number}</source>
        <translation>Version {number}</translation>
    </message>
    <message>
        <source>{player} has an entry already. Whose list is this?</source>
        <translation>{player} hat schon eine Meldung. Wessen Liste ist das?</translation>
    </message>
    <message>
        <source>The Same Player’s</source>
        <translation>Vom selben Spieler</translation>
    </message>
    <message>
        <source>Another Player’s</source>
        <translation>Von einem anderen</translation>
    </message>
    <message>
        <source>Take Acceptance Back</source>
        <translation>Zulassung zurücknehmen</translation>
    </message>
    <message>
        <source>Accept by Hand…</source>
        <translation>Von Hand zulassen…</translation>
    </message>
    <message>
        <source>The message for {player} is copied.</source>
        <translation>Die Nachricht für {player} ist kopiert.</translation>
    </message>
    <message>
        <source>Why is it accepted? The reason shows in the table and the list pack.</source>
        <translation>Warum wird sie zugelassen? Der Grund steht in der Tabelle und im Listenheft.</translation>
    </message>
    <message>
        <source>Accept by Hand</source>
        <translation>Von Hand zulassen</translation>
    </message>
    <message>
        <source>Rename the Player</source>
        <translation>Spieler umbenennen</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>It is now the entry of {player}.</source>
        <translation>Sie ist jetzt die Meldung von {player}.</translation>
    </message>
    <message>
        <source>Removed. “Add Lists” can bring it back.</source>
        <translation>Entfernt. „Listen hinzufügen“ kann sie zurückholen.</translation>
    </message>
</context>
<context>
    <name>gui/events/handing_back</name>
    <message>
        <source>Events (*.event)</source>
        <translation>Turniere (*.event)</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
    <message>
        <source>Saved {file}.</source>
        <translation>{file} gespeichert.</translation>
    </message>
</context>
<context>
    <name>gui/events/table</name>
    <message numerus="yes">
        <source>{n} lists to come</source>
        <extracomment>For one: {n} list to come</extracomment>
        <translation>
            <numerusform>{n} Liste fehlt noch</numerusform>
            <numerusform>{n} Listen fehlen noch</numerusform>
        </translation>
    </message>
    <message>
        <source>Was {faction}</source>
        <translation>Vorher {faction}</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Anmerkungen</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Meldungen</translation>
    </message>
</context>
<context>
    <name>gui/events/terms_dialog</name>
    <message>
        <source>The Event’s Terms</source>
        <translation>Vorgaben des Turniers</translation>
    </message>
    <message>
        <source>One on each line: a unit, option, card or tag</source>
        <translation>Je Zeile eine Einheit, Option, Karte oder ein Tag</translation>
    </message>
    <message>
        <source>Players get these terms in a file, and nothing else.</source>
        <translation>Die Spieler erhalten diese Vorgaben als Datei, und sonst nichts.</translation>
    </message>
    <message>
        <source>Give the event a name.</source>
        <translation>Gib dem Turnier einen Namen.</translation>
    </message>
    <message>
        <source>Banned</source>
        <translation>Verboten</translation>
    </message>
    <message>
        <source>Lists for each player</source>
        <translation>Listen je Spieler</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>Each player chooses</source>
        <translation>Jeder Spieler wählt selbst</translation>
    </message>
    <message>
        <source>None: the data as published</source>
        <translation>Keine: die Daten wie veröffentlicht</translation>
    </message>
    <message>
        <source>Those agreed so far</source>
        <translation>Die bisher vereinbarten</translation>
    </message>
    <message>
        <source>All of mine, agreed for everyone</source>
        <translation>Alle meine, für alle vereinbart</translation>
    </message>
    <message>
        <source>Nothing in this game is called “{name}”. Did you mean “{other}”?</source>
        <translation>Nichts in diesem Spiel heißt „{name}“. Meintest du „{other}“?</translation>
    </message>
    <message>
        <source>Nothing in this game is called “{name}”.</source>
        <translation>Nichts in diesem Spiel heißt „{name}“.</translation>
    </message>
    <message>
        <source>Nothing in this game is called “{name}”. Put each ban on a line of its own.</source>
        <translation>Nichts in diesem Spiel heißt „{name}“. Setze jedes Verbot in eine eigene Zeile.</translation>
    </message>
</context>
<context>
    <name>gui/events/window</name>
    <message>
        <source>Judging the lists…</source>
        <translation>Listen werden geprüft…</translation>
    </message>
    <message>
        <source>Add Lists</source>
        <translation>Listen hinzufügen</translation>
    </message>
    <message>
        <source>Hand Back</source>
        <translation>Ausgeben</translation>
    </message>
    <message>
        <source>Save Event File…</source>
        <translation>Turnierdatei speichern…</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>E&amp;infügen</translation>
    </message>
    <message>
        <source>&amp;Files or a Zip…</source>
        <translation>&amp;Dateien oder ein Zip…</translation>
    </message>
    <message>
        <source>A Fol&amp;der…</source>
        <translation>Ein &amp;Ordner…</translation>
    </message>
    <message>
        <source>&amp;Bring Back</source>
        <translation>&amp;Zurückholen</translation>
    </message>
    <message>
        <source>&amp;Lines Left Out of Pastes…</source>
        <translation>Beim Einfügen &amp;ausgelassene Zeilen…</translation>
    </message>
    <message>
        <source>List Pack as &amp;PDF…</source>
        <translation>Listenheft als &amp;PDF…</translation>
    </message>
    <message>
        <source>List Pack as a &amp;Web Page…</source>
        <translation>Listenheft als &amp;Webseite…</translation>
    </message>
    <message>
        <source>Everyone’s &amp;Cards…</source>
        <translation>&amp;Karten aller Spieler…</translation>
    </message>
    <message>
        <source>The &amp;Table as CSV…</source>
        <translation>&amp;Tabelle als CSV…</translation>
    </message>
    <message>
        <source>Views of the event</source>
        <translation>Ansichten des Turniers</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Terms…</source>
        <translation>Vorgaben…</translation>
    </message>
    <message>
        <source>Delete the Event…</source>
        <translation>Turnier löschen…</translation>
    </message>
    <message>
        <source>Save the event file and send it to your players.

Then drop their lists here: files, a folder or a zip. Or copy the whole chat and press Ctrl+V.</source>
        <translation>Speichere die Turnierdatei und schicke sie deinen Spielern.

Ziehe dann ihre Listen hierher: Dateien, einen Ordner oder ein Zip. Oder kopiere den ganzen Chat und drücke Strg+V.</translation>
    </message>
    <message>
        <source>The entries are kept, but have not been judged.</source>
        <translation>Die Meldungen sind gespeichert, aber nicht geprüft.</translation>
    </message>
    <message>
        <source>Judging was cancelled.</source>
        <translation>Die Prüfung wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>{file} is damaged, so that entry is missing.</source>
        <translation>{file} ist beschädigt, daher fehlt diese Meldung.</translation>
    </message>
    <message numerus="yes">
        <source>{n} lines are no part of a list.</source>
        <extracomment>For one: {n} line is no part of a list.</extracomment>
        <translation>
            <numerusform>{n} Zeile gehört zu keiner Liste.</numerusform>
            <numerusform>{n} Zeilen gehören zu keiner Liste.</numerusform>
        </translation>
    </message>
    <message>
        <source>Show the lines</source>
        <translation>Zeilen zeigen</translation>
    </message>
    <message>
        <source>Lines That Are No Part of a List</source>
        <translation>Zeilen, die zu keiner Liste gehören</translation>
    </message>
    <message>
        <source>Delete “{event}” with all its entries? Only a backup can bring it back.</source>
        <translation>„{event}“ mit allen Meldungen löschen? Nur eine Sicherung kann es zurückholen.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
</context>
<context>
    <name>gui/file_dialogs</name>
    <message>
        <source>{file} already exists. Replace it?</source>
        <translation>{file} existiert bereits. Ersetzen?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
</context>
<context>
    <name>gui/games/actions</name>
    <message>
        <source>Fetching and reading the game’s data…</source>
        <translation>Spieldaten werden geholt und gelesen…</translation>
    </message>
    <message>
        <source>{name} is up to date.</source>
        <translation>{name} ist aktuell.</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Aktualisieren</translation>
    </message>
    <message>
        <source>Installing…</source>
        <translation>Wird installiert…</translation>
    </message>
    <message>
        <source>Version {version} is in use.</source>
        <translation>Version {version} ist in Gebrauch.</translation>
    </message>
    <message>
        <source>{name} is installed. Start a list with it from “+ New list”.</source>
        <translation>{name} ist installiert. Beginne damit eine Liste unter „+ Neue Liste“.</translation>
    </message>
    <message>
        <source>Use This Version</source>
        <translation>Diese Version verwenden</translation>
    </message>
    <message>
        <source>Remove {name}, with all its versions?</source>
        <translation>{name} mit allen Versionen entfernen?</translation>
    </message>
    <message>
        <source>{name} is removed.</source>
        <translation>{name} ist entfernt.</translation>
    </message>
    <message numerus="yes">
        <source>Your {n} lists for it are kept, to read but not to edit.</source>
        <extracomment>For one: Your {n} list for it is kept, to read but not to edit.</extracomment>
        <translation>
            <numerusform>Deine Liste dafür bleibt erhalten, lesbar, aber nicht änderbar.</numerusform>
            <numerusform>Deine {n} Listen dafür bleiben erhalten, lesbar, aber nicht änderbar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove version {version}?</source>
        <translation>Version {version} entfernen?</translation>
    </message>
    <message>
        <source>Version {version} is removed.</source>
        <translation>Version {version} ist entfernt.</translation>
    </message>
    <message numerus="yes">
        <source>{n} lists are pinned to it, and will follow the version in use.</source>
        <extracomment>For one: {n} list is pinned to it, and will follow the version in use.</extracomment>
        <translation>
            <numerusform>{n} Liste ist darauf festgelegt und folgt dann der verwendeten Version.</numerusform>
            <numerusform>{n} Listen sind darauf festgelegt und folgen dann der verwendeten Version.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pin to a data version</source>
        <translation>Auf Datenversion festlegen</translation>
    </message>
    <message>
        <source>Reading your lists…</source>
        <translation>Deine Listen werden gelesen…</translation>
    </message>
    <message>
        <source>Trying your lists on that data…</source>
        <translation>Deine Listen werden mit diesen Daten geprüft…</translation>
    </message>
    <message>
        <source>Changing the game’s data…</source>
        <translation>Spieldaten werden gewechselt…</translation>
    </message>
</context>
<context>
    <name>gui/games/dialog</name>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>+ Install a game</source>
        <translation>+ Spiel installieren</translation>
    </message>
    <message>
        <source>Installed</source>
        <translation>Installiert</translation>
    </message>
    <message>
        <source>Bundled</source>
        <translation>Mitgeliefert</translation>
    </message>
</context>
<context>
    <name>gui/games/game_page</name>
    <message>
        <source>This game comes with Listbuilder, and is updated with it.</source>
        <translation>Dieses Spiel gehört zu Listbuilder und wird mit ihm aktualisiert.</translation>
    </message>
    <message>
        <source>About this data</source>
        <translation>Über diese Daten</translation>
    </message>
    <message>
        <source>From {source}</source>
        <translation>Quelle: {source}</translation>
    </message>
    <message>
        <source>Check for Updates</source>
        <translation>Nach Updates suchen</translation>
    </message>
    <message>
        <source>Remove the Game…</source>
        <translation>Spiel entfernen…</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versionen</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>In Gebrauch</translation>
    </message>
    <message>
        <source>Roll Back…</source>
        <translation>Zurückkehren…</translation>
    </message>
    <message>
        <source>Use…</source>
        <translation>Verwenden…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Entfernen…</translation>
    </message>
    <message>
        <source>Use version {version}</source>
        <translation>Version {version} verwenden</translation>
    </message>
    <message>
        <source>Remove version {version}</source>
        <translation>Version {version} entfernen</translation>
    </message>
    <message>
        <source>Your lists</source>
        <translation>Deine Listen</translation>
    </message>
    <message>
        <source>Pin a list to keep it on one version, as for an event.</source>
        <translation>Lege eine Liste auf eine Version fest, etwa für ein Turnier.</translation>
    </message>
    <message>
        <source>Data version of {name}</source>
        <translation>Datenversion von {name}</translation>
    </message>
</context>
<context>
    <name>gui/games/impact_dialog</name>
    <message>
        <source>What Would Change</source>
        <translation>Was sich ändern würde</translation>
    </message>
    <message numerus="yes">
        <source>{n} other lists stay as they are.</source>
        <extracomment>For one: {n} other list stays as it is.</extracomment>
        <translation>
            <numerusform>{n} weitere Liste bleibt, wie sie ist.</numerusform>
            <numerusform>{n} weitere Listen bleiben, wie sie sind.</numerusform>
        </translation>
    </message>
    <message>
        <source>From version {old} to {new}. The one that you have now is kept, so you can go back.</source>
        <translation>Von Version {old} auf {new}. Die jetzige bleibt erhalten, du kannst also zurück.</translation>
    </message>
    <message>
        <source>Keep on the present version</source>
        <translation>Bei der jetzigen Version lassen</translation>
    </message>
    <message>
        <source>Keep {name} on the present version</source>
        <translation>{name} bei der jetzigen Version lassen</translation>
    </message>
</context>
<context>
    <name>gui/games/install_page</name>
    <message>
        <source>Install</source>
        <translation>Installieren</translation>
    </message>
    <message>
        <source>Download {game}</source>
        <translation>{game} herunterladen</translation>
    </message>
    <message>
        <source>Address of game data</source>
        <translation>Adresse der Spieldaten</translation>
    </message>
    <message>
        <source>A GitHub repository, or the https address of a zip</source>
        <translation>GitHub-Repository oder https-Adresse einer Zip-Datei</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Herunterladen</translation>
    </message>
    <message>
        <source>Choose a File…</source>
        <translation>Datei wählen…</translation>
    </message>
    <message>
        <source>Choose a Folder…</source>
        <translation>Ordner wählen…</translation>
    </message>
    <message>
        <source>Players keep data for many games in BattleScribe’s and New Recruit’s format. It is downloaded only when you ask, and works offline from then on.</source>
        <translation>Spieler pflegen Daten für viele Spiele im Format von BattleScribe und New Recruit. Sie werden nur auf deinen Wunsch geladen und funktionieren danach offline.</translation>
    </message>
    <message>
        <source>Install a game</source>
        <translation>Spiel installieren</translation>
    </message>
    <message>
        <source>Well-known repositories</source>
        <translation>Bekannte Repositorys</translation>
    </message>
    <message>
        <source>From an address</source>
        <translation>Von einer Adresse</translation>
    </message>
    <message>
        <source>From this computer</source>
        <translation>Von diesem Computer</translation>
    </message>
    <message>
        <source>Game data ({patterns});;All files (*)</source>
        <translation>Spieldaten ({patterns});;Alle Dateien (*)</translation>
    </message>
</context>
<context>
    <name>gui/games/pinning</name>
    <message>
        <source>d MMM yyyy</source>
        <translation>d. MMM yyyy</translation>
    </message>
    <message>
        <source>{version}, installed {date}</source>
        <translation>{version}, installiert am {date}</translation>
    </message>
    <message>
        <source>Not pinned: follows updates</source>
        <translation>Nicht festgelegt: folgt Updates</translation>
    </message>
    <message>
        <source>Only installed games have versions</source>
        <translation>Nur installierte Spiele haben Versionen</translation>
    </message>
</context>
<context>
    <name>gui/launch</name>
    <message>
        <source>There is no display to open the window on. These commands need none: {commands}. Add --help to any of them.</source>
        <translation>Es gibt keinen Bildschirm für das Fenster. Diese Befehle brauchen keinen: {commands}. Jeder kennt --help.</translation>
    </message>
</context>
<context>
    <name>gui/library/alerts</name>
    <message>
        <source>Changes that could not be saved last time are now in the library as “{name}”.</source>
        <translation>Änderungen, die zuletzt nicht gespeichert werden konnten, liegen jetzt als „{name}“ in der Bibliothek.</translation>
    </message>
    <message>
        <source>Your latest changes to “{name}” could not be saved in the library, which still cannot be written. They are safe in a rescued copy.</source>
        <translation>Deine letzten Änderungen an „{name}“ konnten nicht in der Bibliothek gespeichert werden, die weiterhin nicht beschreibbar ist. Sie sind in einer geretteten Kopie sicher.</translation>
    </message>
    <message>
        <source>Open the rescued copy</source>
        <translation>Gerettete Kopie öffnen</translation>
    </message>
    <message numerus="yes">
        <source>The files of {n} lists have gone, perhaps deleted by a sync. The last versions that this computer had are in the bin: {names}.</source>
        <extracomment>For one: The file of {n} list has gone, perhaps deleted by a sync. The last version that this computer had is in the bin: {names}.</extracomment>
        <translation>
            <numerusform>Die Datei von {n} Liste ist verschwunden, vielleicht durch eine Synchronisierung gelöscht. Die letzte Version auf diesem Computer liegt im Papierkorb: {names}.</numerusform>
            <numerusform>Die Dateien von {n} Listen sind verschwunden, vielleicht durch eine Synchronisierung gelöscht. Die letzten Versionen auf diesem Computer liegen im Papierkorb: {names}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Show the bin</source>
        <translation>Papierkorb zeigen</translation>
    </message>
    <message>
        <source>Your settings could not be read, and are kept as {file}. No list is lost. If you had moved your library, choose its folder again.</source>
        <translation>Deine Einstellungen waren nicht lesbar und bleiben als {file} erhalten. Keine Liste ist verloren. Falls du deine Bibliothek verschoben hattest, wähle ihren Ordner erneut.</translation>
    </message>
    <message>
        <source>Choose the folder…</source>
        <translation>Ordner wählen…</translation>
    </message>
    <message>
        <source>Use “{name}”</source>
        <translation>„{name}“ verwenden</translation>
    </message>
</context>
<context>
    <name>gui/library/backups</name>
    <message>
        <source>Choose the Library’s New Folder</source>
        <translation>Neuen Ordner der Bibliothek wählen</translation>
    </message>
    <message>
        <source>Moving the library…</source>
        <translation>Bibliothek wird verschoben…</translation>
    </message>
    <message>
        <source>Your lists are now kept in {folder}.</source>
        <translation>Deine Listen liegen jetzt in {folder}.</translation>
    </message>
    <message>
        <source>Back Up Everything</source>
        <translation>Alles sichern</translation>
    </message>
    <message>
        <source>Backups (*.zip)</source>
        <translation>Sicherungen (*.zip)</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>Wird gesichert…</translation>
    </message>
    <message numerus="yes">
        <source>{n} files could not be read, and are not in the backup: {names}. Everything else is backed up in {file}.</source>
        <extracomment>For one: {n} file could not be read, and is not in the backup: {names}. Everything else is backed up in {file}.</extracomment>
        <translation>
            <numerusform>{n} Datei war nicht lesbar und fehlt in der Sicherung: {names}. Alles andere ist in {file} gesichert.</numerusform>
            <numerusform>{n} Dateien waren nicht lesbar und fehlen in der Sicherung: {names}. Alles andere ist in {file} gesichert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} lists and everything else of yours are backed up in {file}.</source>
        <extracomment>For one: {n} list and everything else of yours is backed up in {file}.</extracomment>
        <translation>
            <numerusform>{n} Liste und alles andere von dir ist in {file} gesichert.</numerusform>
            <numerusform>{n} Listen und alles andere von dir sind in {file} gesichert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Restore a Backup</source>
        <translation>Sicherung wiederherstellen</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>Wird wiederhergestellt…</translation>
    </message>
    <message>
        <source>The backup is restored. It only added to what you have.</source>
        <translation>Die Sicherung ist wiederhergestellt. Sie hat deine Daten nur ergänzt.</translation>
    </message>
    <message numerus="yes">
        <source>It had {n} lists that were not here.</source>
        <extracomment>For one: It had {n} list that was not here.</extracomment>
        <translation>
            <numerusform>Sie enthielt {n} Liste, die hier fehlte.</numerusform>
            <numerusform>Sie enthielt {n} Listen, die hier fehlten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} lists differed from yours of the same name, so both are kept.</source>
        <extracomment>For one: {n} list differed from yours of the same name, so both are kept.</extracomment>
        <translation>
            <numerusform>{n} Liste wich von deiner gleichnamigen ab, daher bleiben beide.</numerusform>
            <numerusform>{n} Listen wichen von deinen gleichnamigen ab, daher bleiben jeweils beide.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gui/library/commands</name>
    <message numerus="yes">
        <source>Open {n} lists?</source>
        <extracomment>For one: Open {n} list?</extracomment>
        <translation>
            <numerusform>{n} Liste öffnen?</numerusform>
            <numerusform>{n} Listen öffnen?</numerusform>
        </translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>The list’s new name:</source>
        <translation>Neuer Name der Liste:</translation>
    </message>
    <message>
        <source>Tags, with commas between them:</source>
        <translation>Tags, mit Kommas getrennt:</translation>
    </message>
    <message>
        <source>It takes two lists to compare.</source>
        <translation>Zum Vergleichen braucht es zwei Listen.</translation>
    </message>
    <message numerus="yes">
        <source>{n} lists are in the bin.</source>
        <extracomment>For one: {n} list is in the bin.</extracomment>
        <translation>
            <numerusform>{n} Liste liegt im Papierkorb.</numerusform>
            <numerusform>{n} Listen liegen im Papierkorb.</numerusform>
        </translation>
    </message>
    <message>
        <source>“{name}” is in the bin.</source>
        <translation>„{name}“ liegt im Papierkorb.</translation>
    </message>
</context>
<context>
    <name>gui/library/page</name>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Search names, factions, units and tags ({keys})</source>
        <translation>Namen, Fraktionen, Einheiten, Tags suchen ({keys})</translation>
    </message>
    <message>
        <source>Search the library</source>
        <translation>Bibliothek durchsuchen</translation>
    </message>
    <message>
        <source>Show one game or tag</source>
        <translation>Nur ein Spiel oder Tag zeigen</translation>
    </message>
    <message>
        <source>All lists</source>
        <translation>Alle Listen</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>Paste a list…</source>
        <translation>Liste einfügen…</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Datei öffnen…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Tags…</source>
        <translation>Tags…</translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation>Vergleichen…</translation>
    </message>
    <message>
        <source>Games played…</source>
        <translation>Gespielte Partien…</translation>
    </message>
    <message>
        <source>Earlier versions…</source>
        <translation>Frühere Versionen…</translation>
    </message>
    <message>
        <source>Move to the bin</source>
        <translation>In den Papierkorb</translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation>Sortieren nach</translation>
    </message>
    <message>
        <source>Folder and backups</source>
        <translation>Ordner und Sicherungen</translation>
    </message>
    <message>
        <source>Show the Folder</source>
        <translation>Ordner zeigen</translation>
    </message>
    <message>
        <source>Move the Library…</source>
        <translation>Bibliothek verschieben…</translation>
    </message>
    <message>
        <source>Back Up Everything…</source>
        <translation>Alles sichern…</translation>
    </message>
    <message>
        <source>Restore a Backup…</source>
        <translation>Sicherung wiederherstellen…</translation>
    </message>
    <message>
        <source>Bin…</source>
        <translation>Papierkorb…</translation>
    </message>
    <message>
        <source>Choose another folder…</source>
        <translation>Anderen Ordner wählen…</translation>
    </message>
    <message>
        <source>Tag: {tag}</source>
        <translation>Tag: {tag}</translation>
    </message>
    <message numerus="yes">
        <source>{n} lists</source>
        <extracomment>For one: {n} list</extracomment>
        <translation>
            <numerusform>{n} Liste</numerusform>
            <numerusform>{n} Listen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{shown} of {n} lists</source>
        <extracomment>For one: {shown} of {n} list</extracomment>
        <translation>
            <numerusform>{shown} von {n} Liste</numerusform>
            <numerusform>{shown} von {n} Listen</numerusform>
        </translation>
    </message>
    <message>
        <source>No list matches.</source>
        <translation>Keine Liste passt.</translation>
    </message>
    <message>
        <source>Your lists appear here, and are saved as you build them.
Start a new one, paste one with {keys}, or drop a file on this window.</source>
        <translation>Deine Listen erscheinen hier und werden beim Bauen gespeichert.
Beginne eine neue, füge eine mit {keys} ein oder ziehe eine Datei in dieses Fenster.</translation>
    </message>
</context>
<context>
    <name>gui/library/table</name>
    <message>
        <source>Yesterday {time}</source>
        <translation>Gestern {time}</translation>
    </message>
    <message>
        <source>Today {time}</source>
        <translation>Heute {time}</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>Game not installed</source>
        <translation>Spiel nicht installiert</translation>
    </message>
    <message>
        <source>{verdict} · data changed</source>
        <translation>{verdict} · Daten geändert</translation>
    </message>
    <message>
        <source>W–D–L</source>
        <translation>S–U–N</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>Won {won}, drawn {drawn}, lost {lost}</source>
        <translation>{won} gewonnen, {drawn} unentschieden, {lost} verloren</translation>
    </message>
</context>
<context>
    <name>gui/library/versions</name>
    <message>
        <source>Reading the list…</source>
        <translation>Liste wird gelesen…</translation>
    </message>
    <message>
        <source>This list has no earlier versions yet.</source>
        <translation>Diese Liste hat noch keine früheren Versionen.</translation>
    </message>
    <message>
        <source>Earlier Versions of {name}</source>
        <translation>Frühere Versionen von {name}</translation>
    </message>
    <message>
        <source>This list has no earlier versions yet. They are kept by themselves as you work on it.</source>
        <translation>Diese Liste hat noch keine früheren Versionen. Sie entstehen von selbst, während du daran arbeitest.</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Wird geöffnet…</translation>
    </message>
    <message>
        <source>{name} (copy)</source>
        <translation>{name} (Kopie)</translation>
    </message>
    <message>
        <source>Compare with Now…</source>
        <translation>Mit jetzt vergleichen…</translation>
    </message>
    <message>
        <source>Open as a Copy</source>
        <translation>Als Kopie öffnen</translation>
    </message>
    <message>
        <source>Restore This Version</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>The bin is empty. Deleted lists stay here until you empty it.</source>
        <translation>Der Papierkorb ist leer. Gelöschte Listen bleiben hier, bis du ihn leerst.</translation>
    </message>
    <message>
        <source>Bin</source>
        <translation>Papierkorb</translation>
    </message>
    <message numerus="yes">
        <source>Delete {n} lists and their earlier versions for good?</source>
        <extracomment>For one: Delete {n} list and its earlier versions for good?</extracomment>
        <translation>
            <numerusform>{n} Liste samt früheren Versionen endgültig löschen?</numerusform>
            <numerusform>{n} Listen samt früheren Versionen endgültig löschen?</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete for Good</source>
        <translation>Endgültig löschen</translation>
    </message>
    <message>
        <source>Deleting…</source>
        <translation>Wird gelöscht…</translation>
    </message>
    <message>
        <source>Delete for Good…</source>
        <translation>Endgültig löschen…</translation>
    </message>
    <message>
        <source>Empty the Bin…</source>
        <translation>Papierkorb leeren…</translation>
    </message>
    <message>
        <source>Put Back</source>
        <translation>Zurücklegen</translation>
    </message>
</context>
<context>
    <name>gui/manual</name>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
</context>
<context>
    <name>gui/menus/codex_menu</name>
    <message>
        <source>&amp;Codex</source>
        <translation>&amp;Codex</translation>
    </message>
    <message>
        <source>Look Up &amp;This</source>
        <translation>&amp;Dies nachschlagen</translation>
    </message>
    <message>
        <source>&amp;Browse Cards…</source>
        <translation>&amp;Karten durchsehen…</translation>
    </message>
    <message>
        <source>&amp;Build the {deck}…</source>
        <translation>{deck} &amp;bauen…</translation>
    </message>
</context>
<context>
    <name>gui/menus/edit_menu</name>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Ausschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>M&amp;ove Up</source>
        <translation>Nach &amp;oben</translation>
    </message>
    <message>
        <source>Move Do&amp;wn</source>
        <translation>Nach &amp;unten</translation>
    </message>
    <message>
        <source>Mo&amp;ve To</source>
        <translation>&amp;Verschieben nach</translation>
    </message>
    <message>
        <source>Attac&amp;h</source>
        <translation>An&amp;schließen</translation>
    </message>
    <message>
        <source>Set One &amp;Apart</source>
        <translation>Eine ab&amp;trennen</translation>
    </message>
    <message>
        <source>Choose a P&amp;icture…</source>
        <translation>&amp;Bild wählen…</translation>
    </message>
    <message>
        <source>Remove the Pictur&amp;e</source>
        <translation>Bi&amp;ld entfernen</translation>
    </message>
    <message>
        <source>&amp;Undo: {edit}</source>
        <translation>&amp;Rückgängig: {edit}</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo: {edit}</source>
        <translation>&amp;Wiederholen: {edit}</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.webp *.bmp *.gif);;All files (*)</source>
        <translation>Bilder (*.png *.jpg *.jpeg *.webp *.bmp *.gif);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Choose a Picture</source>
        <translation>Bild wählen</translation>
    </message>
    <message>
        <source>Reading the picture…</source>
        <translation>Bild wird gelesen…</translation>
    </message>
</context>
<context>
    <name>gui/menus/events_menu</name>
    <message>
        <source>Eve&amp;nts</source>
        <translation>&amp;Turniere</translation>
    </message>
    <message>
        <source>&amp;Build a List for an Event…</source>
        <translation>&amp;Liste für ein Turnier bauen…</translation>
    </message>
    <message>
        <source>&amp;Run a New Event…</source>
        <translation>&amp;Neues Turnier ausrichten…</translation>
    </message>
    <message>
        <source>Open an Event</source>
        <translation>Turnier öffnen</translation>
    </message>
</context>
<context>
    <name>gui/menus/file_menu</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;New List</source>
        <translation>&amp;Neue Liste</translation>
    </message>
    <message>
        <source>&amp;Library</source>
        <translation>B&amp;ibliothek</translation>
    </message>
    <message>
        <source>&amp;My Collection…</source>
        <translation>&amp;Meine Sammlung…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Pas&amp;te a List…</source>
        <translation>Liste &amp;einfügen…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Earlier &amp;Versions…</source>
        <translation>Frühere &amp;Versionen…</translation>
    </message>
    <message>
        <source>&amp;Back Up Everything…</source>
        <translation>&amp;Alles sichern…</translation>
    </message>
    <message>
        <source>R&amp;estore a Backup…</source>
        <translation>Sicherung &amp;wiederherstellen…</translation>
    </message>
    <message>
        <source>&amp;Print Cards…</source>
        <translation>Karten &amp;drucken…</translation>
    </message>
    <message>
        <source>Print This Car&amp;d…</source>
        <translation>Diese &amp;Karte drucken…</translation>
    </message>
    <message>
        <source>Print a Whole &amp;Faction…</source>
        <translation>&amp;Ganze Fraktion drucken…</translation>
    </message>
    <message>
        <source>M&amp;y Reference Cards…</source>
        <translation>Meine Übe&amp;rsichtskarten…</translation>
    </message>
    <message>
        <source>Pic&amp;k a Card Theme…</source>
        <translation>Kartendesign wä&amp;hlen…</translation>
    </message>
    <message>
        <source>S&amp;hare</source>
        <translation>&amp;Teilen</translation>
    </message>
    <message>
        <source>&amp;Close Tab</source>
        <translation>Tab s&amp;chließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Make a &amp;PDF of Cards…</source>
        <translation>Karten als &amp;PDF…</translation>
    </message>
</context>
<context>
    <name>gui/menus/games_menu</name>
    <message>
        <source>&amp;Games</source>
        <translation>&amp;Spiele</translation>
    </message>
    <message>
        <source>&amp;Install a Game…</source>
        <translation>Spiel &amp;installieren…</translation>
    </message>
    <message>
        <source>&amp;Games and Updates…</source>
        <translation>&amp;Spiele und Updates…</translation>
    </message>
    <message>
        <source>&amp;Correct This Card…</source>
        <translation>Diese Karte korri&amp;gieren…</translation>
    </message>
    <message>
        <source>Add a &amp;Unit of Your Own…</source>
        <translation>&amp;Eigene Einheit hinzufügen…</translation>
    </message>
    <message>
        <source>Co&amp;rrections…</source>
        <translation>K&amp;orrekturen…</translation>
    </message>
    <message>
        <source>&amp;Export Corrections…</source>
        <translation>Korrekturen e&amp;xportieren…</translation>
    </message>
    <message>
        <source>I&amp;mport Corrections…</source>
        <translation>Korrekturen i&amp;mportieren…</translation>
    </message>
</context>
<context>
    <name>gui/menus/help_menu</name>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch (englisch)</translation>
    </message>
    <message>
        <source>&amp;About Listbuilder</source>
        <translation>Über &amp;Listbuilder</translation>
    </message>
    <message>
        <source>Listbuilder {version}

Free software under the MIT licence. It is unofficial: the games belong to their publishers. It uses Qt, under the LGPL, and the Barlow typeface, under the OFL.</source>
        <translation>Listbuilder {version}

Freie Software unter der MIT-Lizenz. Sie ist inoffiziell: Die Spiele gehören ihren Verlagen. Sie verwendet Qt (LGPL) und die Schrift Barlow (OFL).</translation>
    </message>
    <message>
        <source>About Listbuilder</source>
        <translation>Über Listbuilder</translation>
    </message>
</context>
<context>
    <name>gui/menus/list_menu</name>
    <message>
        <source>&amp;List</source>
        <translation>&amp;Liste</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Umbenennen</translation>
    </message>
    <message>
        <source>N&amp;otes…</source>
        <translation>&amp;Notizen…</translation>
    </message>
    <message>
        <source>&amp;Faction and Format…</source>
        <translation>&amp;Fraktion und Format…</translation>
    </message>
    <message>
        <source>&amp;Add a Force…</source>
        <translation>&amp;Streitmacht hinzufügen…</translation>
    </message>
    <message>
        <source>Pin to a &amp;Data Version</source>
        <translation>Auf &amp;Datenversion festlegen</translation>
    </message>
    <message>
        <source>Go to the First &amp;Problem</source>
        <translation>Zum ersten &amp;Problem</translation>
    </message>
    <message>
        <source>&amp;Complete My List…</source>
        <translation>Liste &amp;vervollständigen…</translation>
    </message>
    <message>
        <source>Fill in My Arm&amp;y…</source>
        <translation>&amp;Meine Armee ausfüllen…</translation>
    </message>
    <message>
        <source>At a &amp;Glance…</source>
        <translation>Auf einen &amp;Blick…</translation>
    </message>
    <message>
        <source>&amp;Matchup…</source>
        <translation>M&amp;atchup…</translation>
    </message>
    <message>
        <source>What to &amp;Buy and Paint…</source>
        <translation>Was zu &amp;kaufen und zu bemalen ist…</translation>
    </message>
</context>
<context>
    <name>gui/menus/play_menu</name>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Partie</translation>
    </message>
    <message>
        <source>&amp;Play in the Browser</source>
        <translation>Im &amp;Browser spielen</translation>
    </message>
    <message>
        <source>&amp;Games Played…</source>
        <translation>&amp;Gespielte Partien…</translation>
    </message>
</context>
<context>
    <name>gui/menus/view_menu</name>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Search the Catalogue</source>
        <translation>&amp;Katalog durchsuchen</translation>
    </message>
    <message>
        <source>Go to the &amp;Units</source>
        <translation>Zu den &amp;Einheiten</translation>
    </message>
    <message>
        <source>Go to the &amp;Loadout</source>
        <translation>Zur &amp;Ausrüstung</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>L&amp;anguage</source>
        <translation>&amp;Sprache (Language)</translation>
    </message>
</context>
<context>
    <name>gui/odds/chart</name>
    <message>
        <source>Chance of each amount of damage</source>
        <translation>Chance für jede Schadenshöhe</translation>
    </message>
    <message>
        <source>{damage} damage: {chance}</source>
        <translation>{damage} Schaden: {chance}</translation>
    </message>
</context>
<context>
    <name>gui/odds/hand</name>
    <message>
        <source>Draw another hand</source>
        <translation>Neue Hand ziehen</translation>
    </message>
    <message>
        <source>In the opening hand: {chance} · any {kind} {kind_chance}</source>
        <translation>Auf der Starthand: {chance} · Typ {kind}: {kind_chance}</translation>
    </message>
    <message>
        <source>A sample hand: {cards}</source>
        <translation>Eine Beispielhand: {cards}</translation>
    </message>
</context>
<context>
    <name>gui/odds/heat_map</name>
    <message>
        <source>{attacker} against {target}: {result}</source>
        <translation>{attacker} gegen {target}: {result}</translation>
    </message>
    <message>
        <source>Each attacker against each target</source>
        <translation>Jeder Angreifer gegen jedes Ziel</translation>
    </message>
</context>
<context>
    <name>gui/odds/loadouts</name>
    <message>
        <source>Best loadouts for {unit}</source>
        <translation>Beste Ausrüstungen für {unit}</translation>
    </message>
    <message>
        <source>Fit this loadout</source>
        <translation>So ausrüsten</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Situation</source>
        <translation>Situation</translation>
    </message>
    <message>
        <source>Ranked by mean damage from one round of attacks with every weapon in range.</source>
        <translation>Geordnet nach dem mittleren Schaden einer Angriffsrunde mit allen Waffen in Reichweite.</translation>
    </message>
    <message>
        <source>Loadouts, best first</source>
        <translation>Ausrüstungen, die beste zuerst</translation>
    </message>
    <message>
        <source>Destroys</source>
        <translation>Zerstört</translation>
    </message>
    <message>
        <source>No loadout is legal.</source>
        <translation>Keine Ausrüstung ist gültig.</translation>
    </message>
    <message>
        <source>Some loadouts are not ranked. {why}</source>
        <translation>Einige Ausrüstungen fehlen in der Rangliste. {why}</translation>
    </message>
    <message>
        <source>{loadout} (fitted now)</source>
        <translation>{loadout} (aktuell)</translation>
    </message>
    <message>
        <source>The damage is the same with: {parts}.</source>
        <translation>Der Schaden ist derselbe mit: {parts}.</translation>
    </message>
    <message>
        <source>Fit a loadout</source>
        <translation>Ausrüstung übernehmen</translation>
    </message>
</context>
<context>
    <name>gui/odds/matchup_dialog</name>
    <message>
        <source>Working out the matchup…</source>
        <translation>Matchup wird berechnet…</translation>
    </message>
    <message>
        <source>&amp;They attack me</source>
        <translation>Der &amp;Gegner greift an</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>Färben nach</translation>
    </message>
    <message>
        <source>Share of health lost</source>
        <translation>Anteil verlorener Leben</translation>
    </message>
    <message>
        <source>Chance to destroy</source>
        <translation>Chance auf Zerstörung</translation>
    </message>
    <message>
        <source>What is counted and assumed</source>
        <translation>Was gezählt und angenommen wird</translation>
    </message>
    <message>
        <source>Damage by range</source>
        <translation>Schaden nach Entfernung</translation>
    </message>
    <message>
        <source>{attacker} against {target}</source>
        <translation>{attacker} gegen {target}</translation>
    </message>
</context>
<context>
    <name>gui/odds/opponents</name>
    <message>
        <source>Typical targets</source>
        <translation>Typische Ziele</translation>
    </message>
    <message>
        <source>From the Library…</source>
        <translation>Aus der Bibliothek…</translation>
    </message>
    <message>
        <source>From a File…</source>
        <translation>Aus einer Datei…</translation>
    </message>
    <message>
        <source>Choose the Opponent’s List</source>
        <translation>Liste des Gegners wählen</translation>
    </message>
    <message>
        <source>Reading the library…</source>
        <translation>Bibliothek wird gelesen…</translation>
    </message>
    <message>
        <source>The library has no list of this game.</source>
        <translation>Die Bibliothek hat keine Liste dieses Spiels.</translation>
    </message>
    <message>
        <source>Lists in the library</source>
        <translation>Listen in der Bibliothek</translation>
    </message>
</context>
<context>
    <name>gui/odds/panel</name>
    <message>
        <source>Odds</source>
        <translation>Chancen</translation>
    </message>
    <message>
        <source>Best loadouts…</source>
        <translation>Beste Ausrüstung…</translation>
    </message>
    <message>
        <source>If all attack: {weapons}</source>
        <translation>Wenn alle angreifen: {weapons}</translation>
    </message>
    <message numerus="yes">
        <source>Not counted: {rules} and {n} more</source>
        <extracomment>For one: Not counted: {rules} and {n} more</extracomment>
        <translation>
            <numerusform>Nicht berücksichtigt: {rules} und {n} weitere</numerusform>
            <numerusform>Nicht berücksichtigt: {rules} und {n} weitere</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gui/odds/popup</name>
    <message>
        <source>Weapon, target and situation</source>
        <translation>Waffe, Ziel und Situation</translation>
    </message>
</context>
<context>
    <name>gui/odds/question</name>
    <message>
        <source>{card} through {model}</source>
        <translation>{card} über {model}</translation>
    </message>
    <message>
        <source>{weapon} ({model})</source>
        <translation>{weapon} ({model})</translation>
    </message>
</context>
<context>
    <name>gui/odds/range_chart</name>
    <message>
        <source>Up to {inches}″: {damage} damage</source>
        <translation>Bis {inches}″: {damage} Schaden</translation>
    </message>
    <message>
        <source>No damage is known at any range.</source>
        <translation>Für keine Entfernung ist Schaden bekannt.</translation>
    </message>
</context>
<context>
    <name>gui/odds/sentence</name>
    <message>
        <source>Choose the weapon, the target and the situation</source>
        <translation>Waffe, Ziel und Situation wählen</translation>
    </message>
    <message>
        <source>{weapon} against {target}</source>
        <translation>{weapon} gegen {target}</translation>
    </message>
</context>
<context>
    <name>gui/odds/switches</name>
    <message>
        <source>{mark}: {rule}</source>
        <translation>{mark}: {rule}</translation>
    </message>
    <message>
        <source>{rule} (target)</source>
        <translation>{rule} (Ziel)</translation>
    </message>
</context>
<context>
    <name>gui/odds/target_picker</name>
    <message>
        <source>Where the target is from</source>
        <translation>Woher das Ziel stammt</translation>
    </message>
    <message>
        <source>No unit chosen</source>
        <translation>Keine Einheit gewählt</translation>
    </message>
</context>
<context>
    <name>gui/open_save/autosave</name>
    <message>
        <source>An unexpected error got in the way: {error}.</source>
        <translation>Ein unerwarteter Fehler kam dazwischen: {error}.</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Another program changed this list’s file, and it cannot be read: {reason} The file is left alone; your own changes will be kept beside it.</source>
        <translation>Ein anderes Programm hat die Datei dieser Liste geändert, und sie ist nicht lesbar: {reason} Die Datei bleibt unberührt; deine Änderungen werden daneben aufbewahrt.</translation>
    </message>
    <message>
        <source>Another program changed this list. Undo takes you back to your version.</source>
        <translation>Ein anderes Programm hat diese Liste geändert. „Rückgängig“ bringt deine Fassung zurück.</translation>
    </message>
    <message>
        <source>Change made outside</source>
        <translation>Änderung von außen</translation>
    </message>
    <message>
        <source>The game’s data has changed since this list was saved. {list}.</source>
        <translation>Die Spieldaten haben sich seit dem Speichern dieser Liste geändert. {list}.</translation>
    </message>
    <message>
        <source>That change was not made. {reason}</source>
        <translation>Diese Änderung wurde nicht ausgeführt. {reason}</translation>
    </message>
    <message>
        <source>This list’s file has gone, perhaps deleted by a sync. Unless you keep or edit the list, it goes to the bin when you close it.</source>
        <translation>Die Datei dieser Liste ist verschwunden, vielleicht durch eine Synchronisierung gelöscht. Wenn du die Liste weder behältst noch bearbeitest, kommt sie beim Schließen in den Papierkorb.</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Your changes are kept in the library. {file} itself changes only when you save.</source>
        <translation>Deine Änderungen liegen in der Bibliothek. {file} selbst ändert sich erst, wenn du speicherst.</translation>
    </message>
    <message>
        <source>{reason} Your changes are safe in a spare copy, which joins the library at the next start unless saving works again before then.</source>
        <translation>{reason} Deine Änderungen sind in einer Ersatzkopie sicher. Sie kommt beim nächsten Start in die Bibliothek, falls das Speichern bis dahin nicht wieder klappt.</translation>
    </message>
    <message>
        <source>{reason} Your latest changes are not saved.</source>
        <translation>{reason} Deine letzten Änderungen sind nicht gespeichert.</translation>
    </message>
</context>
<context>
    <name>gui/open_save/opening</name>
    <message>
        <source>Lists ({patterns});;All files (*)</source>
        <translation>Listen ({patterns});;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Restore a version</source>
        <translation>Version wiederherstellen</translation>
    </message>
    <message>
        <source>Select it in the Library and choose “Earlier versions…”.</source>
        <translation>Markiere sie in der Bibliothek und wähle „Frühere Versionen…“.</translation>
    </message>
    <message>
        <source>Replace unmatched names</source>
        <translation>Unbekannte Namen ersetzen</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Wird importiert…</translation>
    </message>
</context>
<context>
    <name>gui/open_save/reloading</name>
    <message>
        <source>Match with the new data</source>
        <translation>Mit den neuen Daten abgleichen</translation>
    </message>
</context>
<context>
    <name>gui/open_save/saving</name>
    <message>
        <source>Lists (*.roster)</source>
        <translation>Listen (*.roster)</translation>
    </message>
    <message>
        <source>“{name}” is not saved. {reason}</source>
        <translation>„{name}“ ist nicht gespeichert. {reason}</translation>
    </message>
    <message>
        <source>Saved in the library.</source>
        <translation>In der Bibliothek gespeichert.</translation>
    </message>
    <message>
        <source>Saved as {file}.</source>
        <translation>Als {file} gespeichert.</translation>
    </message>
    <message>
        <source>The list that it replaced is in the bin.</source>
        <translation>Die ersetzte Liste liegt im Papierkorb.</translation>
    </message>
</context>
<context>
    <name>gui/open_save/tab_bar</name>
    <message>
        <source>Open lists</source>
        <translation>Offene Listen</translation>
    </message>
    <message>
        <source>+ New list</source>
        <translation>+ Neue Liste</translation>
    </message>
</context>
<context>
    <name>gui/open_save/tabs</name>
    <message>
        <source>Install a Game…</source>
        <translation>Spiel installieren…</translation>
    </message>
</context>
<context>
    <name>gui/play/browser</name>
    <message>
        <source>Writing the list…</source>
        <translation>Liste wird geschrieben…</translation>
    </message>
    <message>
        <source>Opened in your browser. For a phone, save the web page from Share.</source>
        <translation>Im Browser geöffnet. Für ein Handy speichere die Webseite über „Teilen“.</translation>
    </message>
    <message>
        <source>No browser could be started. The page is {file}.</source>
        <translation>Es ließ sich kein Browser starten. Die Seite ist {file}.</translation>
    </message>
</context>
<context>
    <name>gui/play/record_dialog</name>
    <message>
        <source>Games Played</source>
        <translation>Gespielte Partien</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Bearbeiten…</translation>
    </message>
    <message>
        <source>Paste a result code</source>
        <translation>Ergebniscode einfügen</translation>
    </message>
    <message>
        <source>Type a result…</source>
        <translation>Ergebnis eintragen…</translation>
    </message>
    <message>
        <source>This record is private. No shared list carries it.</source>
        <translation>Diese Bilanz ist privat. Keine geteilte Liste enthält sie.</translation>
    </message>
    <message>
        <source>This game was played with another list. Record it for this one?</source>
        <translation>Diese Partie wurde mit einer anderen Liste gespielt. Für diese hier eintragen?</translation>
    </message>
    <message>
        <source>Record it</source>
        <translation>Eintragen</translation>
    </message>
    <message>
        <source>Remove the game of {date}?</source>
        <translation>Partie vom {date} entfernen?</translation>
    </message>
    <message>
        <source>No game yet. The play page gives a result code as a game ends.</source>
        <translation>Noch keine Partie. Die Spielseite gibt am Ende einer Partie einen Ergebniscode aus.</translation>
    </message>
    <message>
        <source>{file} cannot be read.</source>
        <translation>{file} ist nicht lesbar.</translation>
    </message>
</context>
<context>
    <name>gui/play/records</name>
    <message>
        <source>Looking for its list…</source>
        <translation>Die Liste dazu wird gesucht…</translation>
    </message>
    <message>
        <source>This game’s list is not in the library. Open a list, and paste the code under Play ▸ Games Played.</source>
        <translation>Die Liste dieser Partie ist nicht in der Bibliothek. Öffne eine Liste und füge den Code unter Partie ▸ Gespielte Partien ein.</translation>
    </message>
</context>
<context>
    <name>gui/play/result_form</name>
    <message>
        <source>Won</source>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Niederlage</translation>
    </message>
    <message>
        <source>A Game’s Result</source>
        <translation>Ergebnis einer Partie</translation>
    </message>
    <message>
        <source>Your score</source>
        <translation>Deine Punkte</translation>
    </message>
    <message>
        <source>Their score</source>
        <translation>Punkte des Gegners</translation>
    </message>
</context>
<context>
    <name>gui/printing/card_ticks</name>
    <message>
        <source>Cards to print</source>
        <translation>Zu druckende Karten</translation>
    </message>
    <message>
        <source>{card} (changed)</source>
        <translation>{card} (geändert)</translation>
    </message>
    <message>
        <source>{card}, no. {copy}</source>
        <translation>{card}, Nr. {copy}</translation>
    </message>
</context>
<context>
    <name>gui/printing/commands</name>
    <message>
        <source>Gathering the cards…</source>
        <translation>Karten werden gesammelt…</translation>
    </message>
</context>
<context>
    <name>gui/printing/dialog</name>
    <message>
        <source>Print Cards</source>
        <translation>Karten drucken</translation>
    </message>
    <message>
        <source>Laying out the cards…</source>
        <translation>Karten werden gesetzt…</translation>
    </message>
    <message>
        <source>Tick Only Those</source>
        <translation>Nur diese wählen</translation>
    </message>
    <message>
        <source>Save Images…</source>
        <translation>Bilder speichern…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken…</translation>
    </message>
    <message>
        <source>Save PDF…</source>
        <translation>PDF speichern…</translation>
    </message>
    <message>
        <source>My Reference Cards…</source>
        <translation>Meine Übersichtskarten…</translation>
    </message>
    <message>
        <source>The preview was cancelled. Change a setting or a tick to make it again.</source>
        <translation>Die Vorschau wurde abgebrochen. Ändere eine Einstellung oder ein Häkchen, um sie neu zu erstellen.</translation>
    </message>
    <message>
        <source>The cards have been redesigned since the last print, so they all differ.</source>
        <translation>Die Karten wurden seit dem letzten Druck neu gestaltet, daher weichen alle ab.</translation>
    </message>
    <message numerus="yes">
        <source>{n} cards differ from the last print.</source>
        <extracomment>For one: {n} card differs from the last print.</extracomment>
        <translation>
            <numerusform>{n} Karte weicht vom letzten Druck ab.</numerusform>
            <numerusform>{n} Karten weichen vom letzten Druck ab.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing has changed since the last print.</source>
        <translation>Seit dem letzten Druck hat sich nichts geändert.</translation>
    </message>
    <message>
        <source>Save PDF</source>
        <translation>PDF speichern</translation>
    </message>
    <message>
        <source>Writing the PDF…</source>
        <translation>PDF wird geschrieben…</translation>
    </message>
    <message>
        <source>Save Images In</source>
        <translation>Bilder speichern in</translation>
    </message>
    <message>
        <source>Writing the images…</source>
        <translation>Bilder werden geschrieben…</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>Es wurde nichts gespeichert.</translation>
    </message>
    <message numerus="yes">
        <source>Sent {n} pages to the printer.</source>
        <extracomment>For one: Sent {n} page to the printer.</extracomment>
        <translation>
            <numerusform>{n} Seite an den Drucker gesendet.</numerusform>
            <numerusform>{n} Seiten an den Drucker gesendet.</numerusform>
        </translation>
    </message>
    <message>
        <source>Printing stopped. Pages already sent may still come out.</source>
        <translation>Druck abgebrochen. Bereits gesendete Seiten können noch kommen.</translation>
    </message>
</context>
<context>
    <name>gui/printing/faction_dialog</name>
    <message>
        <source>Choose a faction</source>
        <translation>Fraktion wählen</translation>
    </message>
</context>
<context>
    <name>gui/printing/form</name>
    <message>
        <source>Duplex Test Page</source>
        <translation>Duplex-Testseite</translation>
    </message>
    <message>
        <source>The game’s own</source>
        <translation>Wie im Spiel</translation>
    </message>
    <message>
        <source>Poker, 63.5 × 88.9 mm</source>
        <translation>Poker, 63,5 × 88,9 mm</translation>
    </message>
    <message>
        <source>Tarot, 70 × 120 mm</source>
        <translation>Tarot, 70 × 120 mm</translation>
    </message>
    <message>
        <source>A6, 105 × 148 mm</source>
        <translation>A6, 105 × 148 mm</translation>
    </message>
    <message>
        <source>Landscape, 127 × 89 mm</source>
        <translation>Querformat, 127 × 89 mm</translation>
    </message>
    <message>
        <source>Full-width sheets</source>
        <translation>Blätter in voller Breite</translation>
    </message>
    <message>
        <source>Deck cards</source>
        <translation>Deckkarten</translation>
    </message>
    <message>
        <source>The same</source>
        <translation>Gleich</translation>
    </message>
    <message>
        <source>Reference cards</source>
        <translation>Übersichtskarten</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>US Letter</translation>
    </message>
    <message>
        <source>Bleed</source>
        <translation>Beschnitt</translation>
    </message>
    <message>
        <source>Fold only long cards</source>
        <translation>Nur lange Karten falten</translation>
    </message>
    <message>
        <source>Two-sided (duplex)</source>
        <translation>Beidseitig (Duplex)</translation>
    </message>
    <message>
        <source>Fold every card</source>
        <translation>Jede Karte falten</translation>
    </message>
    <message>
        <source>Backs</source>
        <translation>Rückseiten</translation>
    </message>
    <message>
        <source>Flip on</source>
        <translation>Wenden über</translation>
    </message>
    <message>
        <source>The long edge</source>
        <translation>Die lange Kante</translation>
    </message>
    <message>
        <source>The short edge</source>
        <translation>Die kurze Kante</translation>
    </message>
    <message>
        <source>Offset right</source>
        <translation>Versatz rechts</translation>
    </message>
    <message>
        <source>Offset down</source>
        <translation>Versatz unten</translation>
    </message>
    <message>
        <source>Cut marks</source>
        <translation>Schnittmarken</translation>
    </message>
    <message>
        <source>My printer prints to the edge</source>
        <translation>Mein Drucker druckt randlos</translation>
    </message>
    <message>
        <source>Fits four A6 cards on A4. Set the printer to borderless too.</source>
        <translation>So passen vier A6-Karten auf A4. Stelle auch den Drucker auf randlos.</translation>
    </message>
    <message>
        <source>Save ink</source>
        <translation>Tinte sparen</translation>
    </message>
    <message>
        <source>A numbered card for each copy</source>
        <translation>Nummerierte Karte je Exemplar</translation>
    </message>
    <message>
        <source>Core rules once, on keyword cards</source>
        <translation>Grundregeln einmal, auf eigenen Karten</translation>
    </message>
    <message>
        <source>List sheet for an opponent</source>
        <translation>Listenblatt für den Gegner</translation>
    </message>
    <message>
        <source>Play sheet and score grid</source>
        <translation>Spielbogen mit Punktetabelle</translation>
    </message>
    <message>
        <source>Tokens to cut out</source>
        <translation>Marker zum Ausschneiden</translation>
    </message>
    <message>
        <source>Glossary of all these rules</source>
        <translation>Glossar aller dieser Regeln</translation>
    </message>
    <message>
        <source>Quick-reference cards</source>
        <translation>Übersichtskarten</translation>
    </message>
    <message>
        <source>Include my notes</source>
        <translation>Meine Notizen beifügen</translation>
    </message>
    <message>
        <source>The list’s notes and tags go on the list sheet, into its QR code and into the PDF.</source>
        <translation>Notizen und Tags der Liste kommen auf das Listenblatt, in dessen QR-Code und ins PDF.</translation>
    </message>
</context>
<context>
    <name>gui/printing/own_cards_dialog</name>
    <message>
        <source>My Reference Cards</source>
        <translation>Meine Übersichtskarten</translation>
    </message>
    <message>
        <source>Prints under the name</source>
        <translation>Steht unter dem Namen</translation>
    </message>
    <message>
        <source>Such as 1 CP</source>
        <translation>Etwa 1 BP</translation>
    </message>
    <message>
        <source>Labels such as “When:” and “Effect:” print in bold, as do **starred** words.</source>
        <translation>Marken wie „When:“ und „Effect:“ werden fett gedruckt, ebenso Wörter in **Sternchen**.</translation>
    </message>
    <message>
        <source>Only with</source>
        <translation>Nur mit</translation>
    </message>
    <message>
        <source>A detachment or a unit; empty for any list</source>
        <translation>Ein Kontingent oder eine Einheit; leer für jede Liste</translation>
    </message>
    <message>
        <source>New Card</source>
        <translation>Neue Karte</translation>
    </message>
    <message>
        <source>These cards could not be read: {files}</source>
        <translation>Diese Karten waren nicht lesbar: {files}</translation>
    </message>
    <message>
        <source>Close Without Saving</source>
        <translation>Ohne Speichern schließen</translation>
    </message>
    <message>
        <source>Cards are saved as you type.</source>
        <translation>Karten werden beim Tippen gespeichert.</translation>
    </message>
    <message>
        <source>Delete “{card}”? This cannot be undone.</source>
        <translation>„{card}“ löschen? Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>It prints with the open list.</source>
        <translation>Sie wird mit der offenen Liste gedruckt.</translation>
    </message>
    <message>
        <source>It does not print with the open list, which lacks its faction or choice.</source>
        <translation>Sie wird nicht mit der offenen Liste gedruckt, der ihre Fraktion oder Auswahl fehlt.</translation>
    </message>
</context>
<context>
    <name>gui/printing/preview</name>
    <message>
        <source>Page preview</source>
        <translation>Seitenvorschau</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Page {page} of {pages}</source>
        <translation>Seite {page} von {pages}</translation>
    </message>
    <message>
        <source>Nothing to print</source>
        <translation>Nichts zu drucken</translation>
    </message>
</context>
<context>
    <name>gui/printing/printer</name>
    <message>
        <source>There is no printer. Add one in Windows’ settings, or save a PDF.</source>
        <translation>Es gibt keinen Drucker. Füge in den Windows-Einstellungen einen hinzu oder speichere ein PDF.</translation>
    </message>
    <message>
        <source>Printing…</source>
        <translation>Wird gedruckt…</translation>
    </message>
    <message>
        <source>The printer reported an error.</source>
        <translation>Der Drucker hat einen Fehler gemeldet.</translation>
    </message>
</context>
<context>
    <name>gui/progress_box</name>
    <message>
        <source>Stopping…</source>
        <translation>Wird abgebrochen…</translation>
    </message>
</context>
<context>
    <name>gui/rack/dialog</name>
    <message>
        <source>Search the cards</source>
        <translation>Karten durchsuchen</translation>
    </message>
    <message>
        <source>Only those that this force can use</source>
        <translation>Nur für diese Streitmacht nutzbare</translation>
    </message>
    <message>
        <source>Only those taken</source>
        <translation>Nur gewählte</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Click a card to take it or put it back. Right-click it to look up its rules.</source>
        <translation>Klicke eine Karte an, um sie zu nehmen oder zurückzulegen. Ein Rechtsklick schlägt ihre Regeln nach.</translation>
    </message>
    <message>
        <source>{cards} of {n}+</source>
        <translation>{cards} von {n}+</translation>
    </message>
    <message>
        <source>Nothing in this force can use: {names}.</source>
        <translation>Nichts in dieser Streitmacht kann das nutzen: {names}.</translation>
    </message>
    <message>
        <source>These cards are within the limits.</source>
        <translation>Diese Karten halten die Grenzen ein.</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>Gewählt</translation>
    </message>
    <message>
        <source>+ Take</source>
        <translation>+ Nehmen</translation>
    </message>
    <message>
        <source>The game’s data does not give this card’s text.</source>
        <translation>Die Spieldaten enthalten den Text dieser Karte nicht.</translation>
    </message>
</context>
<context>
    <name>gui/rack/gallery</name>
    <message>
        <source>Add a Copy</source>
        <translation>Exemplar hinzufügen</translation>
    </message>
</context>
<context>
    <name>gui/rows/row_list</name>
    <message>
        <source>chosen</source>
        <translation>gewählt</translation>
    </message>
    <message>
        <source>not chosen</source>
        <translation>nicht gewählt</translation>
    </message>
</context>
<context>
    <name>gui/rows/row_painter</name>
    <message>
        <source>+ Add</source>
        <translation>+ Hinzufügen</translation>
    </message>
</context>
<context>
    <name>gui/rule_links</name>
    <message>
        <source>Look Up “{name}”</source>
        <translation>„{name}“ nachschlagen</translation>
    </message>
</context>
<context>
    <name>gui/setup/faction_tile</name>
    <message>
        <source>New {faction} list</source>
        <translation>Neue Liste: {faction}</translation>
    </message>
</context>
<context>
    <name>gui/setup/force_dialog</name>
    <message>
        <source>Add a force</source>
        <translation>Streitmacht hinzufügen</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>Streitmacht</translation>
    </message>
    <message>
        <source>Select a force in the list, and the units that you add will join it.</source>
        <translation>Wähle eine Streitmacht in der Liste; neue Einheiten kommen dann zu ihr.</translation>
    </message>
    <message>
        <source>{force}, inside {owner}</source>
        <translation>{force}, in {owner}</translation>
    </message>
</context>
<context>
    <name>gui/setup/questions_dialog</name>
    <message>
        <source>You can change these later, at the top of the list.</source>
        <translation>Das kannst du später oben in der Liste ändern.</translation>
    </message>
</context>
<context>
    <name>gui/setup/setup_dialog</name>
    <message>
        <source>Faction and format</source>
        <translation>Fraktion und Format</translation>
    </message>
    <message>
        <source>Every choice is kept. What no longer fits is shown as a problem.</source>
        <translation>Jede Auswahl bleibt erhalten. Was nicht mehr passt, wird als Problem gezeigt.</translation>
    </message>
    <message>
        <source>On the terms of {event}</source>
        <translation>Nach den Vorgaben von {event}</translation>
    </message>
    <message>
        <source>Change the set-up</source>
        <translation>Rahmen ändern</translation>
    </message>
</context>
<context>
    <name>gui/setup/setup_form</name>
    <message>
        <source>As the game sets it</source>
        <translation>Wie vom Spiel vorgegeben</translation>
    </message>
    <message>
        <source>The faction’s own</source>
        <translation>Das der Fraktion</translation>
    </message>
</context>
<context>
    <name>gui/setup/start_page</name>
    <message>
        <source>Install more games…</source>
        <translation>Weitere Spiele installieren…</translation>
    </message>
    <message>
        <source>Choose a faction to start a list</source>
        <translation>Wähle eine Fraktion, um eine Liste zu beginnen</translation>
    </message>
    <message>
        <source>Or open an example</source>
        <translation>Oder öffne ein Beispiel</translation>
    </message>
</context>
<context>
    <name>gui/sharing/compare_dialog</name>
    <message>
        <source>Compare Lists</source>
        <translation>Listen vergleichen</translation>
    </message>
    <message>
        <source>The list on the left</source>
        <translation>Die linke Liste</translation>
    </message>
    <message>
        <source>The list on the right</source>
        <translation>Die rechte Liste</translation>
    </message>
    <message>
        <source>The two lists</source>
        <translation>Die beiden Listen</translation>
    </message>
    <message>
        <source>Show only &amp;differences</source>
        <translation>Nur &amp;Unterschiede zeigen</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Wird verglichen…</translation>
    </message>
    <message numerus="yes">
        <source>{n} differences</source>
        <extracomment>For one: {n} difference</extracomment>
        <translation>
            <numerusform>{n} Unterschied</numerusform>
            <numerusform>{n} Unterschiede</numerusform>
        </translation>
    </message>
    <message>
        <source>Left only</source>
        <translation>Nur links</translation>
    </message>
    <message>
        <source>Right only</source>
        <translation>Nur rechts</translation>
    </message>
</context>
<context>
    <name>gui/sharing/paste_box</name>
    <message>
        <source>Paste a List</source>
        <translation>Liste einfügen</translation>
    </message>
    <message>
        <source>Paste a share code, list text or a list file here, or drop a file or a PDF.</source>
        <translation>Füge hier einen Listencode, Listentext oder eine Listendatei ein, oder ziehe eine Datei oder ein PDF her.</translation>
    </message>
    <message>
        <source>The list to import</source>
        <translation>Die zu importierende Liste</translation>
    </message>
    <message>
        <source>Lists found</source>
        <translation>Gefundene Listen</translation>
    </message>
    <message>
        <source>Armies that fit</source>
        <translation>Passende Armeen</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Choose a File</source>
        <translation>Datei wählen</translation>
    </message>
    <message>
        <source>Which army is this?</source>
        <translation>Welche Armee ist das?</translation>
    </message>
    <message>
        <source>What you paste is shown here before anything is imported.</source>
        <translation>Was du einfügst, erscheint hier, bevor etwas importiert wird.</translation>
    </message>
    <message numerus="yes">
        <source>Import {n} Lists</source>
        <extracomment>For one: Import {n} List</extracomment>
        <translation>
            <numerusform>{n} Liste importieren</numerusform>
            <numerusform>{n} Listen importieren</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gui/sharing/preview</name>
    <message>
        <source>What the list holds</source>
        <translation>Inhalt der Liste</translation>
    </message>
    <message>
        <source>Attached to {unit}</source>
        <translation>Angeschlossen an {unit}</translation>
    </message>
    <message>
        <source>Matched</source>
        <translation>Erkannt</translation>
    </message>
    <message>
        <source>Not matched</source>
        <translation>Nicht erkannt</translation>
    </message>
    <message>
        <source>Use {name}</source>
        <translation>{name} verwenden</translation>
    </message>
    <message>
        <source>“{game}” is not installed, so this list can only be read. Install that game from the Games menu to check, edit and print it.</source>
        <translation>„{game}“ ist nicht installiert, daher ist diese Liste nur lesbar. Installiere das Spiel über das Menü „Spiele“, um sie zu prüfen, zu ändern und zu drucken.</translation>
    </message>
    <message numerus="yes">
        <source>{n} items matched nothing. Unless you replace them, they stay in the list as written.</source>
        <extracomment>For one: {n} item matched nothing. Unless you replace it, it stays in the list as written.</extracomment>
        <translation>
            <numerusform>{n} Eintrag wurde nicht erkannt. Ersetzt du ihn nicht, bleibt er unverändert in der Liste.</numerusform>
            <numerusform>{n} Einträge wurden nicht erkannt. Ersetzt du sie nicht, bleiben sie unverändert in der Liste.</numerusform>
        </translation>
    </message>
    <message>
        <source>Some items are not in this game’s data. They stay in the list as written.</source>
        <translation>Einige Einträge stehen nicht in den Daten dieses Spiels. Sie bleiben unverändert in der Liste.</translation>
    </message>
    <message numerus="yes">
        <source>{n} lines were not read, so the list is not confirmed.</source>
        <extracomment>For one: {n} line was not read, so the list is not confirmed.</extracomment>
        <translation>
            <numerusform>{n} Zeile wurde nicht gelesen, daher ist die Liste unbestätigt.</numerusform>
            <numerusform>{n} Zeilen wurden nicht gelesen, daher ist die Liste unbestätigt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every item is kept as it was written.</source>
        <translation>Jeder Eintrag bleibt so, wie er geschrieben wurde.</translation>
    </message>
    <message>
        <source>Every item was matched.</source>
        <translation>Alle Einträge wurden erkannt.</translation>
    </message>
</context>
<context>
    <name>gui/sharing/share_menu</name>
    <message>
        <source>&amp;Include My Notes</source>
        <translation>Meine Notizen &amp;beifügen</translation>
    </message>
    <message>
        <source>Copy a Short &amp;Code for Chat</source>
        <translation>Kurzen &amp;Code für den Chat kopieren</translation>
    </message>
    <message>
        <source>Copy as Plain &amp;Text</source>
        <translation>Als reinen &amp;Text kopieren</translation>
    </message>
    <message>
        <source>Copy as &amp;Markdown</source>
        <translation>Als &amp;Markdown kopieren</translation>
    </message>
    <message>
        <source>Copy as the Official &amp;App’s Text</source>
        <translation>Als Text der offiziellen &amp;App kopieren</translation>
    </message>
    <message>
        <source>Copy in WTC &amp;Form</source>
        <translation>Im WTC-&amp;Format kopieren</translation>
    </message>
    <message>
        <source>Save a &amp;List File to Send…</source>
        <translation>&amp;Listendatei zum Senden speichern…</translation>
    </message>
    <message>
        <source>Save as a &amp;Web Page with Cards…</source>
        <translation>Als &amp;Webseite mit Karten speichern…</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Webseite</translation>
    </message>
    <message>
        <source>Save as Plain Te&amp;xt…</source>
        <translation>Als reinen Te&amp;xt speichern…</translation>
    </message>
    <message>
        <source>Save for &amp;New Recruit or BattleScribe…</source>
        <translation>Für &amp;New Recruit oder BattleScribe speichern…</translation>
    </message>
    <message>
        <source>Roster</source>
        <translation>Roster</translation>
    </message>
    <message>
        <source>Copied. Paste it wherever you like.</source>
        <translation>Kopiert. Füge es ein, wo du willst.</translation>
    </message>
    <message>
        <source>Copied, with your notes.</source>
        <translation>Kopiert, mit deinen Notizen.</translation>
    </message>
    <message>
        <source>Saved as {file}, with your notes.</source>
        <translation>Als {file} gespeichert, mit deinen Notizen.</translation>
    </message>
</context>
<context>
    <name>gui/theme_dialog</name>
    <message>
        <source>Card Theme</source>
        <translation>Kartendesign</translation>
    </message>
    <message>
        <source>Emblem</source>
        <translation>Emblem</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Schrift</translation>
    </message>
    <message>
        <source>Use the Game’s Own</source>
        <translation>Das des Spiels verwenden</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>The font serves every faction of this game. The theme’s file can also change sizes and the colours of phases and kinds of card.</source>
        <translation>Die Schrift gilt für alle Fraktionen dieses Spiels. In der Datei des Designs lassen sich auch Größen und die Farben von Phasen und Kartenarten ändern.</translation>
    </message>
    <message>
        <source>Show the File</source>
        <translation>Datei zeigen</translation>
    </message>
</context>
<context>
    <name>language</name>
    <message>
        <source>Machine-translated</source>
        <translation>Maschinell übersetzt</translation>
    </message>
</context>
<context>
    <name>language_choice</name>
    <message>
        <source>There is no language “{code}”. Use one of: {codes}.</source>
        <translation>Die Sprache „{code}“ gibt es nicht. Möglich sind: {codes}.</translation>
    </message>
</context>
<context>
    <name>library/backup</name>
    <message>
        <source>There is more than a backup can hold. Remove a game, or empty the bin.</source>
        <translation>Das ist mehr, als eine Sicherung fasst. Entferne ein Spiel oder leere den Papierkorb.</translation>
    </message>
    <message>
        <source>{name} (from backup)</source>
        <translation>{name} (aus Sicherung)</translation>
    </message>
</context>
<context>
    <name>library/backup_zip</name>
    <message>
        <source>{file} is damaged, or is not a zip file. Nothing was restored.</source>
        <translation>{file} ist beschädigt oder keine Zip-Datei. Es wurde nichts wiederhergestellt.</translation>
    </message>
    <message>
        <source>{file} is from a newer Listbuilder. Update to restore it.</source>
        <translation>{file} stammt aus einem neueren Listbuilder. Aktualisiere ihn zum Wiederherstellen.</translation>
    </message>
    <message>
        <source>{file} is not a Listbuilder backup.</source>
        <translation>{file} ist keine Listbuilder-Sicherung.</translation>
    </message>
    <message>
        <source>{file} holds far more than a backup does. Nothing was restored.</source>
        <translation>{file} enthält weit mehr als eine Sicherung. Es wurde nichts wiederhergestellt.</translation>
    </message>
    <message>
        <source>{file} holds “{name}”, which no backup does. Nothing was restored.</source>
        <translation>{file} enthält „{name}“, was in keine Sicherung gehört. Es wurde nichts wiederhergestellt.</translation>
    </message>
</context>
<context>
    <name>library/collection</name>
    <message>
        <source>Your collection in {file} cannot be read ({reason}). It is left as it is: restore a backup, or move the file away to start again.</source>
        <translation>Deine Sammlung in {file} ist nicht lesbar ({reason}). Sie bleibt unberührt: Stelle eine Sicherung wieder her oder verschiebe die Datei, um neu zu beginnen.</translation>
    </message>
</context>
<context>
    <name>library/collection_csv</name>
    <message>
        <source>It has more cells than there are headings.</source>
        <translation>Sie hat mehr Zellen als es Überschriften gibt.</translation>
    </message>
    <message>
        <source>At most {n} of a model can be recorded.</source>
        <translation>Von einem Modell lassen sich höchstens {n} erfassen.</translation>
    </message>
    <message>
        <source>Row {n} ({row}): {why}</source>
        <translation>Zeile {n} ({row}): {why}</translation>
    </message>
    <message>
        <source>No game called “{name}” is installed.</source>
        <translation>Es ist kein Spiel namens „{name}“ installiert.</translation>
    </message>
    <message>
        <source>It names no model.</source>
        <translation>Sie nennt kein Modell.</translation>
    </message>
    <message>
        <source>There is no such model. Is it {name}?</source>
        <translation>Dieses Modell gibt es nicht. Ist {name} gemeint?</translation>
    </message>
    <message>
        <source>There is no such model.</source>
        <translation>Dieses Modell gibt es nicht.</translation>
    </message>
    <message>
        <source>“{value}” under {column} is not a whole number.</source>
        <translation>„{value}“ unter {column} ist keine ganze Zahl.</translation>
    </message>
    <message>
        <source>It gives no number.</source>
        <translation>Sie nennt keine Zahl.</translation>
    </message>
    <message>
        <source>More are built or painted than are owned.</source>
        <translation>Es sind mehr gebaut oder bemalt als vorhanden.</translation>
    </message>
</context>
<context>
    <name>library/csv_rows</name>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Owned</source>
        <translation>Vorhanden</translation>
    </message>
    <message>
        <source>Built</source>
        <translation>Gebaut</translation>
    </message>
    <message>
        <source>Painted</source>
        <translation>Bemalt</translation>
    </message>
    <message>
        <source>The file is too large for a collection: the limit is 2 MB.</source>
        <translation>Die Datei ist zu groß für eine Sammlung: Die Grenze liegt bei 2 MB.</translation>
    </message>
    <message>
        <source>The file is not plain text. In your spreadsheet, save it as CSV.</source>
        <translation>Die Datei ist kein reiner Text. Speichere sie in deiner Tabellenkalkulation als CSV.</translation>
    </message>
    <message>
        <source>The file cannot be read as CSV ({reason}). Look for a stray quote.</source>
        <translation>Die Datei ist nicht als CSV lesbar ({reason}). Suche nach einem überzähligen Anführungszeichen.</translation>
    </message>
    <message>
        <source>No row of headings was found. It needs “Model”, and “Owned”, “Built” or “Painted”.</source>
        <translation>Keine Kopfzeile gefunden. Sie braucht „Modell“ sowie „Vorhanden“, „Gebaut“ oder „Bemalt“.</translation>
    </message>
    <message>
        <source>Two columns are headed “{name}”. Rename one.</source>
        <translation>Zwei Spalten heißen „{name}“. Benenne eine um.</translation>
    </message>
</context>
<context>
    <name>library/folder</name>
    <message>
        <source>The library’s folder, {folder}, cannot be opened: {reason}.</source>
        <translation>Der Ordner der Bibliothek, {folder}, lässt sich nicht öffnen: {reason}.</translation>
    </message>
    <message>
        <source>{name} (rescued)</source>
        <translation>{name} (gerettet)</translation>
    </message>
</context>
<context>
    <name>library/list_saver</name>
    <message>
        <source>{theirs} was also changed by another program, so both are kept: that file is as it was left, and your changes are in the library as {ours}.</source>
        <translation>{theirs} wurde auch von einem anderen Programm geändert, daher bleibt beides: Die Datei bleibt, wie sie ist, und deine Änderungen liegen als {ours} in der Bibliothek.</translation>
    </message>
    <message>
        <source>{name} (my changes)</source>
        <translation>{name} (meine Änderungen)</translation>
    </message>
    <message>
        <source>This list would not open again: {reason} Undo the last change.</source>
        <translation>Diese Liste ließe sich nicht wieder öffnen: {reason} Mache die letzte Änderung rückgängig.</translation>
    </message>
</context>
<context>
    <name>library/protected_places</name>
    <message>
        <source>That folder holds a game’s own data. Choose another.</source>
        <translation>Dieser Ordner enthält die Daten eines Spiels. Wähle einen anderen.</translation>
    </message>
    <message>
        <source>That folder holds your events’ entries. Choose another.</source>
        <translation>Dieser Ordner enthält die Meldungen deiner Turniere. Wähle einen anderen.</translation>
    </message>
    <message>
        <source>Listbuilder clears that folder out from time to time. Choose another.</source>
        <translation>Listbuilder leert diesen Ordner von Zeit zu Zeit. Wähle einen anderen.</translation>
    </message>
    <message>
        <source>{file} is a list file. Choose another name.</source>
        <translation>{file} ist eine Listendatei. Wähle einen anderen Namen.</translation>
    </message>
</context>
<context>
    <name>library/size_limits</name>
    <message>
        <source>A list can hold at most {most} copies of one thing.</source>
        <translation>Eine Liste fasst höchstens {most} Exemplare derselben Sache.</translation>
    </message>
    <message>
        <source>A list can hold at most {most} units and parts.</source>
        <translation>Eine Liste fasst höchstens {most} Einheiten und Teile.</translation>
    </message>
    <message>
        <source>A list can hold at most {most} forces.</source>
        <translation>Eine Liste fasst höchstens {most} Streitmächte.</translation>
    </message>
    <message>
        <source>A list can nest its items at most {most} deep.</source>
        <translation>Eine Liste kann ihre Einträge höchstens {most} Ebenen tief verschachteln.</translation>
    </message>
    <message>
        <source>A list’s notes, names and tags can hold at most {most} characters in all.</source>
        <translation>Notizen, Namen und Tags einer Liste fassen zusammen höchstens {most} Zeichen.</translation>
    </message>
    <message>
        <source>A list’s size can be at most {most}.</source>
        <translation>Die Größe einer Liste kann höchstens {most} sein.</translation>
    </message>
</context>
<context>
    <name>library/update_impact</name>
    <message>
        <source>Pinned, so it stays on {version}</source>
        <translation>Festgelegt, bleibt also bei {version}</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>Keine Änderung</translation>
    </message>
    <message>
        <source>You have no lists for this game.</source>
        <translation>Du hast keine Listen für dieses Spiel.</translation>
    </message>
    <message>
        <source>None of your lists changes.</source>
        <translation>Keine deiner Listen ändert sich.</translation>
    </message>
    <message numerus="yes">
        <source>{n} of your lists change.</source>
        <extracomment>For one: {n} of your lists changes.</extracomment>
        <translation>
            <numerusform>{n} deiner Listen ändert sich.</numerusform>
            <numerusform>{n} deiner Listen ändern sich.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} are no longer legal.</source>
        <extracomment>For one: {n} is no longer legal.</extracomment>
        <translation>
            <numerusform>{n} ist nicht mehr gültig.</numerusform>
            <numerusform>{n} sind nicht mehr gültig.</numerusform>
        </translation>
    </message>
    <message>
        <source>New problem: {problem}</source>
        <translation>Neues Problem: {problem}</translation>
    </message>
    <message>
        <source>Solved: {problem}</source>
        <translation>Gelöst: {problem}</translation>
    </message>
</context>
<context>
    <name>play/data</name>
    <message>
        <source>D6</source>
        <translation>W6</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Kraft</translation>
    </message>
</context>
<context>
    <name>play/notes</name>
    <message>
        <source>Rules of this list</source>
        <translation>Regeln dieser Liste</translation>
    </message>
</context>
<context>
    <name>play/result_code</name>
    <message>
        <source>This holds no result code. One starts with LBR1-.</source>
        <translation>Das enthält keinen Ergebniscode. Ein solcher beginnt mit LBR1-.</translation>
    </message>
    <message>
        <source>This result code is cut short or mistyped. Copy it again.</source>
        <translation>Dieser Ergebniscode ist abgeschnitten oder vertippt. Kopiere ihn noch einmal.</translation>
    </message>
    <message>
        <source>This result code is from a newer Listbuilder. Update to read it.</source>
        <translation>Dieser Ergebniscode stammt aus einem neueren Listbuilder. Aktualisiere, um ihn zu lesen.</translation>
    </message>
</context>
<context>
    <name>play/turns</name>
    <message>
        <source>Opponent: {step}</source>
        <translation>Gegner: {step}</translation>
    </message>
    <message>
        <source>Opponent’s turn</source>
        <translation>Zug des Gegners</translation>
    </message>
    <message>
        <source>Mark the damage that you take.</source>
        <translation>Markiere den Schaden, den du erleidest.</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>Aufbau</translation>
    </message>
    <message>
        <source>Tap Next to start.</source>
        <translation>Tippe zum Start auf „Weiter“.</translation>
    </message>
    <message>
        <source>Play the round</source>
        <translation>Runde spielen</translation>
    </message>
    <message>
        <source>Tap Next when it is over.</source>
        <translation>Tippe auf „Weiter“, wenn sie vorbei ist.</translation>
    </message>
    <message>
        <source>End: {step}</source>
        <translation>Ende: {step}</translation>
    </message>
    <message>
        <source>Other points</source>
        <translation>Sonstige Punkte</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>{objective} to remove after scoring</source>
        <translation>{objective}: wird nach der Wertung entfernt</translation>
    </message>
    <message>
        <source>{objective} active this round</source>
        <translation>{objective}: in dieser Runde aktiv</translation>
    </message>
</context>
<context>
    <name>play/words</name>
    <message>
        <source>Hand</source>
        <translation>Hand</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Less: {name}</source>
        <translation>Weniger: {name}</translation>
    </message>
    <message>
        <source>More: {name}</source>
        <translation>Mehr: {name}</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Spiel beendet</translation>
    </message>
    <message>
        <source>Copy the result code into Listbuilder.</source>
        <translation>Kopiere den Ergebniscode in Listbuilder.</translation>
    </message>
    <message>
        <source>This browser is not saving the game. Reloading or closing the page will lose it.</source>
        <translation>Dieser Browser speichert die Partie nicht. Beim Neuladen oder Schließen der Seite geht sie verloren.</translation>
    </message>
    <message>
        <source>Search the rules</source>
        <translation>Regeln durchsuchen</translation>
    </message>
    <message>
        <source>No rule matches.</source>
        <translation>Keine Regel passt.</translation>
    </message>
    <message>
        <source>List and cards</source>
        <translation>Liste und Karten</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Zurück zur Partie</translation>
    </message>
    <message>
        <source>In play</source>
        <translation>Im Spiel</translation>
    </message>
    <message>
        <source>Reserves</source>
        <translation>Reserve</translation>
    </message>
    <message>
        <source>Out of the game</source>
        <translation>Aus dem Spiel</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>Beiseitegelegt</translation>
    </message>
    <message>
        <source>Gates</source>
        <translation>Tore</translation>
    </message>
    <message>
        <source>Not placed</source>
        <translation>Nicht platziert</translation>
    </message>
    <message>
        <source>Tap to place it</source>
        <translation>Zum Platzieren tippen</translation>
    </message>
    <message>
        <source>Deploy</source>
        <translation>Aufstellen</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Zurückrufen</translation>
    </message>
    <message>
        <source>Opening force</source>
        <translation>Startaufstellung</translation>
    </message>
    <message>
        <source>{n} left</source>
        <translation>noch {n}</translation>
    </message>
    <message>
        <source>no gate can pay</source>
        <translation>kein Tor kann zahlen</translation>
    </message>
    <message>
        <source>too much for the opening</source>
        <translation>zu teuer für den Start</translation>
    </message>
    <message>
        <source>The full cost could not be paid.</source>
        <translation>Die Kosten ließen sich nicht voll bezahlen.</translation>
    </message>
    <message>
        <source>The data gives no cost, so none was paid.</source>
        <translation>Die Daten nennen keine Kosten, daher wurde nichts bezahlt.</translation>
    </message>
    <message>
        <source>Deploys with another unit</source>
        <translation>Wird mit einer anderen Einheit aufgestellt</translation>
    </message>
    <message>
        <source>Activated</source>
        <translation>Aktiviert</translation>
    </message>
    <message>
        <source>End activation</source>
        <translation>Aktivierung beenden</translation>
    </message>
    <message>
        <source>Model {n}</source>
        <translation>Modell {n}</translation>
    </message>
    <message>
        <source>{n} of {all} models</source>
        <translation>{n} von {all} Modellen</translation>
    </message>
    <message>
        <source>As it stands now</source>
        <translation>Aktueller Stand</translation>
    </message>
    <message>
        <source>Not counted here: {rules}</source>
        <translation>Hier nicht berücksichtigt: {rules}</translation>
    </message>
    <message>
        <source>Counted</source>
        <translation>Berücksichtigt</translation>
    </message>
    <message>
        <source>On it</source>
        <translation>Liegt darauf</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Effekte</translation>
    </message>
    <message>
        <source>Set by hand</source>
        <translation>Von Hand setzen</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Nutzen</translation>
    </message>
    <message>
        <source>Cannot be used: {effect}</source>
        <translation>Nicht nutzbar: {effect}</translation>
    </message>
    <message>
        <source>In this phase</source>
        <translation>In dieser Phase</translation>
    </message>
    <message>
        <source>The data does not say how much it holds.</source>
        <translation>Die Daten sagen nicht, wie viel sie fasst.</translation>
    </message>
    <message>
        <source>{place}: nothing is left.</source>
        <translation>{place}: Nichts mehr übrig.</translation>
    </message>
    <message>
        <source>It has nothing to spend.</source>
        <translation>Sie hat nichts auszugeben.</translation>
    </message>
    <message>
        <source>This step either adds 1 or clears, unless a rule allows more.</source>
        <translation>In diesem Schritt wird entweder 1 geladen oder abgezogen, sofern keine Regel mehr erlaubt.</translation>
    </message>
    <message>
        <source>A turn activates one unit and one more solo, unless a rule allows more.</source>
        <translation>Ein Zug aktiviert eine Einheit und ein weiteres Solo, sofern keine Regel mehr erlaubt.</translation>
    </message>
    <message>
        <source>You must activate a unit in each turn, if one is ready.</source>
        <translation>Du musst in jedem Zug eine Einheit aktivieren, wenn eine bereit ist.</translation>
    </message>
    <message>
        <source>A turn either deploys units or recalls one.</source>
        <translation>In einem Zug stellst du entweder Einheiten auf oder rufst eine zurück.</translation>
    </message>
    <message>
        <source>A turn places one gate, after deploying.</source>
        <translation>In einem Zug wird ein Tor platziert, nach dem Aufstellen.</translation>
    </message>
    <message>
        <source>This is not the step for that, unless a rule allows it.</source>
        <translation>Das gehört nicht in diesen Schritt, sofern keine Regel es erlaubt.</translation>
    </message>
    <message>
        <source>{name} has collapsed.</source>
        <translation>{name} ist kollabiert.</translation>
    </message>
    <message>
        <source>{name} is destroyed, and returns to reserve.</source>
        <translation>{name} ist zerstört und kehrt in die Reserve zurück.</translation>
    </message>
    <message>
        <source>{name} is destroyed.</source>
        <translation>{name} ist zerstört.</translation>
    </message>
    <message>
        <source>Your units are ready again.</source>
        <translation>Deine Einheiten sind wieder bereit.</translation>
    </message>
    <message>
        <source>No effect is left to roll for.</source>
        <translation>Es ist für keinen Effekt mehr zu würfeln.</translation>
    </message>
    <message>
        <source>Not rolled for: {effects}</source>
        <translation>Nicht gewürfelt für: {effects}</translation>
    </message>
    <message>
        <source>Blank: {effect} ends.</source>
        <translation>Leerseite: {effect} endet.</translation>
    </message>
    <message>
        <source>Rolled {n}: {effect} stays.</source>
        <translation>{n} gewürfelt: {effect} bleibt.</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Ausspielen</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Abwerfen</translation>
    </message>
    <message>
        <source>Discard pile</source>
        <translation>Ablagestapel</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Deck</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Ziehen</translation>
    </message>
    <message>
        <source>Drawn: {cards}</source>
        <translation>Gezogen: {cards}</translation>
    </message>
    <message>
        <source>Reshuffle</source>
        <translation>Neu mischen</translation>
    </message>
    <message>
        <source>The discard pile is shuffled into the deck.</source>
        <translation>Der Ablagestapel wird ins Deck gemischt.</translation>
    </message>
    <message>
        <source>To hand</source>
        <translation>Auf die Hand</translation>
    </message>
    <message>
        <source>End it</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Ended: {cards}</source>
        <translation>Beendet: {cards}</translation>
    </message>
    <message>
        <source>I use real cards</source>
        <translation>Ich nutze echte Karten</translation>
    </message>
    <message>
        <source>Play it on</source>
        <translation>Spielen auf</translation>
    </message>
    <message>
        <source>Channel it through</source>
        <translation>Kanalisieren durch</translation>
    </message>
    <message>
        <source>Nothing in play can take it.</source>
        <translation>Nichts im Spiel kommt dafür infrage.</translation>
    </message>
    <message>
        <source>Play it on nothing</source>
        <translation>Ohne Ziel spielen</translation>
    </message>
    <message>
        <source>It already has {card}.</source>
        <translation>Darauf liegt schon {card}.</translation>
    </message>
    <message>
        <source>This step allows one card, unless a rule allows more.</source>
        <translation>Dieser Schritt erlaubt eine Karte, sofern keine Regel mehr erlaubt.</translation>
    </message>
    <message>
        <source>Discard down to {n}.</source>
        <translation>Wirf ab, bis du {n} hast.</translation>
    </message>
    <message>
        <source>Roll for a mission</source>
        <translation>Mission auswürfeln</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Wählen</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Secondary missions</source>
        <translation>Nebenmissionen</translation>
    </message>
    <message>
        <source>{n} each</source>
        <translation>je {n}</translation>
    </message>
    <message>
        <source>That is more than the mission allows.</source>
        <translation>Das ist mehr, als die Mission erlaubt.</translation>
    </message>
    <message>
        <source>You go first</source>
        <translation>Du beginnst</translation>
    </message>
    <message>
        <source>Opponent first</source>
        <translation>Gegner beginnt</translation>
    </message>
    <message>
        <source>End the game</source>
        <translation>Partie beenden</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Neue Partie</translation>
    </message>
    <message>
        <source>A new game has begun. Undo brings back the last one.</source>
        <translation>Eine neue Partie hat begonnen. „Rückgängig“ holt die letzte zurück.</translation>
    </message>
    <message>
        <source>Copy the code</source>
        <translation>Code kopieren</translation>
    </message>
    <message>
        <source>Copied. Paste it into Listbuilder.</source>
        <translation>Kopiert. Füge ihn in Listbuilder ein.</translation>
    </message>
    <message>
        <source>Press and hold the code to copy it.</source>
        <translation>Halte den Code gedrückt, um ihn zu kopieren.</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Strikes</source>
        <translation>Erfolge</translation>
    </message>
    <message>
        <source>Strikes of the defence roll</source>
        <translation>Erfolge des Abwehrwurfs</translation>
    </message>
    <message>
        <source>Defence roll</source>
        <translation>Abwehrwurf</translation>
    </message>
    <message>
        <source>The attack misses.</source>
        <translation>Der Angriff verfehlt.</translation>
    </message>
    <message>
        <source>It hits, by {n}.</source>
        <translation>Treffer, mit {n} Vorsprung.</translation>
    </message>
    <message>
        <source>Roll damage</source>
        <translation>Schaden würfeln</translation>
    </message>
    <message>
        <source>Damage roll</source>
        <translation>Schadenswurf</translation>
    </message>
    <message>
        <source>Damage against each ARM</source>
        <translation>Schaden je nach ARM</translation>
    </message>
</context>
</TS>
