<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="hu" sourcelanguage="en">
<extra-po-header-plural_forms>nplurals=1; plural=0;</extra-po-header-plural_forms>
<context>
    <name>advice/add_fixes</name>
    <message>
        <source>Attach it to…</source>
        <translation>Csatolás ehhez…</translation>
    </message>
    <message>
        <source>Add what it needs…</source>
        <translation>A szükségesek hozzáadása…</translation>
    </message>
    <message>
        <source>Swap {old} for {new}</source>
        <translation>{old} helyett {new}</translation>
    </message>
    <message>
        <source>Swap {old} for…</source>
        <translation>{old} cseréje…</translation>
    </message>
    <message>
        <source>Pay with the {kind} “{name}”</source>
        <translation>Fizetés ezzel: „{name}” ({kind})</translation>
    </message>
    <message>
        <source>Add {name}</source>
        <translation>{name} hozzáadása</translation>
    </message>
    <message>
        <source>Add {name} to {unit}</source>
        <translation>{unit}: {name} hozzáadása</translation>
    </message>
    <message>
        <source>Choose {slot}</source>
        <translation>{slot} választása</translation>
    </message>
    <message>
        <source>Attach it to {name}</source>
        <translation>Csatolás ehhez: {name}</translation>
    </message>
</context>
<context>
    <name>advice/completion</name>
    <message>
        <source>{problem} Adding cannot put that right, so fix it first.</source>
        <translation>{problem} Ezen a hozzáadás nem segít, ezért előbb javítsd ki.</translation>
    </message>
    <message>
        <source>{problem} Nothing was found in your collection that fits.</source>
        <translation>{problem} A gyűjteményedben nem akadt hozzá illő.</translation>
    </message>
    <message>
        <source>{problem} Nothing was found that fits beside your choices.</source>
        <translation>{problem} Nem akadt semmi, ami a választásaid mellé befér.</translation>
    </message>
    <message>
        <source>The data has no price for {name}, so it is not known how many points are left. Fill it in first.</source>
        <translation>{name} ára hiányzik az adatokból, így nem tudni, hány pont maradt. Előbb töltsd ki.</translation>
    </message>
    <message>
        <source>Fills what it had left open, with what is of most use.</source>
        <translation>A leghasznosabbal tölti ki, ami még üres volt.</translation>
    </message>
    <message>
        <source>A choice that the list must make. Change it if you prefer another.</source>
        <translation>Kötelező választás. Módosítsd, ha mást szeretnél.</translation>
    </message>
</context>
<context>
    <name>advice/fix_search</name>
    <message>
        <source>Set {option} to {value}</source>
        <translation>{option} legyen {value}</translation>
    </message>
    <message>
        <source>Turn on “{option}”</source>
        <translation>„{option}” bekapcsolása</translation>
    </message>
    <message>
        <source>Turn off “{option}”</source>
        <translation>„{option}” kikapcsolása</translation>
    </message>
</context>
<context>
    <name>advice/fixes</name>
    <message>
        <source>Choose {slot}…</source>
        <translation>{slot} választása…</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Válassz…</translation>
    </message>
    <message>
        <source>Add something…</source>
        <translation>Hozzáadás…</translation>
    </message>
    <message>
        <source>Add an {thing}…</source>
        <translation>Hozzáadás: {thing}…</translation>
    </message>
    <message>
        <source>Add a {thing}…</source>
        <translation>Hozzáadás: {thing}…</translation>
    </message>
    <message>
        <source>Remove something…</source>
        <translation>Eltávolítás…</translation>
    </message>
    <message>
        <source>Remove an {thing}…</source>
        <translation>Eltávolítás: {thing}…</translation>
    </message>
    <message>
        <source>Remove a {thing}…</source>
        <translation>Eltávolítás: {thing}…</translation>
    </message>
    <message>
        <source>Add {things}</source>
        <translation>{things} hozzáadása</translation>
    </message>
    <message>
        <source>Add what is missing</source>
        <translation>A hiányzók hozzáadása</translation>
    </message>
</context>
<context>
    <name>advice/previews</name>
    <message>
        <source>no room</source>
        <translation>nincs hely</translation>
    </message>
    <message>
        <source>only {things}</source>
        <translation>csak {things}</translation>
    </message>
</context>
<context>
    <name>advice/reasons</name>
    <message>
        <source>Leads its regiment.</source>
        <translation>Az ezredét vezeti.</translation>
    </message>
    <message>
        <source>Meets a rule of the list.</source>
        <translation>Teljesíti a lista egyik szabályát.</translation>
    </message>
    <message>
        <source>Fits the room that is left, and adds variety.</source>
        <translation>Belefér a maradék helybe, és változatosságot ad.</translation>
    </message>
    <message>
        <source>Leads {unit}.</source>
        <translation>Ezt vezeti: {unit}.</translation>
    </message>
    <message>
        <source>Led by {leader}.</source>
        <translation>Vezetője: {leader}.</translation>
    </message>
    <message>
        <source>Does about {damage} damage, mostly by shooting.</source>
        <translation>Nagyjából {damage} sebzést okoz, főleg lövéssel.</translation>
    </message>
    <message>
        <source>Does about {damage} damage, mostly in melee.</source>
        <translation>Nagyjából {damage} sebzést okoz, főleg közelharcban.</translation>
    </message>
    <message>
        <source>Does about {damage} damage, at range or in melee.</source>
        <translation>Nagyjából {damage} sebzést okoz, lövéssel vagy közelharcban.</translation>
    </message>
    <message numerus="yes">
        <source>{n} of your units can use it.</source>
        <extracomment>For one: {n} of your units can use it.</extracomment>
        <translation>
            <numerusform>{n} egységed tudja használni.</numerusform>
        </translation>
    </message>
    <message>
        <source>Does about {damage} damage at full strength.</source>
        <translation>Teljes erővel nagyjából {damage} sebzést okoz.</translation>
    </message>
    <message>
        <source>Its target: {target}.</source>
        <translation>Célpontja: {target}.</translation>
    </message>
    <message>
        <source>Fills a place for a card.</source>
        <translation>Kitölt egy kártyahelyet.</translation>
    </message>
</context>
<context>
    <name>advice/remove_fixes</name>
    <message numerus="yes">
        <source>Remove {n} × {name}</source>
        <extracomment>For one: Remove one {name}</extracomment>
        <translation>
            <numerusform>{n} × {name} eltávolítása</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove {name}</source>
        <translation>{name} eltávolítása</translation>
    </message>
    <message>
        <source>Keep {name} on just one</source>
        <translation>{name} csak az egyiken maradjon</translation>
    </message>
    <message numerus="yes">
        <source>Remove the latest {n}</source>
        <extracomment>For one: Remove the latest {n}</extracomment>
        <translation>
            <numerusform>A legutóbbi {n} eltávolítása</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>alphabet</name>
    <message>
        <source>a b c d e f g h i j k l m n o p q r s t u v w x y z</source>
        <translation>a b c cs d dz dzs e f g gy h i j k l ly m n ny o ö=ő p q r s sz t ty u ü=ű v w x y z zs</translation>
    </message>
</context>
<context>
    <name>argparse</name>
    <message>
        <source>usage: </source>
        <translation>használat: </translation>
    </message>
    <message>
        <source>positional arguments</source>
        <translation>argumentumok</translation>
    </message>
    <message>
        <source>options</source>
        <translation>kapcsolók</translation>
    </message>
    <message>
        <source>show this help message and exit</source>
        <translation>kiírja ezt a súgót, majd kilép</translation>
    </message>
    <message>
        <source>%(prog)s: error: %(message)s
</source>
        <translation>%(prog)s: hiba: %(message)s
</translation>
    </message>
    <message>
        <source>argument %(argument_name)s: %(message)s</source>
        <translation>%(argument_name)s argumentum: %(message)s</translation>
    </message>
    <message>
        <source>unrecognized arguments: %s</source>
        <translation>ismeretlen argumentumok: %s</translation>
    </message>
    <message>
        <source>the following arguments are required: %s</source>
        <translation>hiányzó argumentumok: %s</translation>
    </message>
    <message>
        <source>one of the arguments %s is required</source>
        <translation>ezek egyikét meg kell adni: %s</translation>
    </message>
    <message>
        <source>not allowed with argument %s</source>
        <translation>nem használható ezzel együtt: %s</translation>
    </message>
    <message>
        <source>ignored explicit argument %r</source>
        <translation>nem vár értéket: %r</translation>
    </message>
    <message>
        <source>expected one argument</source>
        <translation>egy értéket vár</translation>
    </message>
    <message>
        <source>expected at least one argument</source>
        <translation>legalább egy értéket vár</translation>
    </message>
    <message>
        <source>ambiguous option: %(option)s could match %(matches)s</source>
        <translation>nem egyértelmű kapcsoló: %(option)s; lehetőségek: %(matches)s</translation>
    </message>
    <message>
        <source>invalid %(type)s value: %(value)r</source>
        <translation>érvénytelen érték (%(type)s): %(value)r</translation>
    </message>
    <message>
        <source>invalid choice: %(value)r (choose from %(choices)s)</source>
        <translation>érvénytelen érték: %(value)r (választható: %(choices)s)</translation>
    </message>
</context>
<context>
    <name>cards/alignment</name>
    <message>
        <source>Front. Hold the sheet up to the light and look at its back.</source>
        <translation>Előlap. Tartsd a lapot a fény felé, és nézd a hátoldalát.</translation>
    </message>
    <message>
        <source>Back. If this is upside down, choose the other edge to flip on. Read where the front’s cross meets each scale, and add that many millimetres to the offset.</source>
        <translation>Hátlap. Ha ez fejjel lefelé áll, válaszd a másik élt a fordításhoz. Olvasd le, hol metszi az előlap keresztje a skálákat, és ennyi millimétert adj az eltoláshoz.</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Jobbra</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Lefelé</translation>
    </message>
</context>
<context>
    <name>cards/blocks</name>
    <message>
        <source>Rules</source>
        <translation>Szabályok</translation>
    </message>
</context>
<context>
    <name>cards/contents</name>
    <message>
        <source>Unnamed card</source>
        <translation>Névtelen kártya</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Ár</translation>
    </message>
</context>
<context>
    <name>cards/event_pack/faces</name>
    <message>
        <source>{player}, list {number}</source>
        <translation>{player}, {number}. lista</translation>
    </message>
</context>
<context>
    <name>cards/event_pack/front_pages</name>
    <message>
        <source>Contents</source>
        <translation>Tartalom</translation>
    </message>
</context>
<context>
    <name>cards/event_pack/web</name>
    <message>
        <source>Player</source>
        <translation>Játékos</translation>
    </message>
    <message>
        <source>Faction</source>
        <translation>Frakció</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Méret</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Szabályosság</translation>
    </message>
    <message>
        <source>This list is too long for a QR code.</source>
        <translation>Ez a lista túl hosszú egy QR-kódhoz.</translation>
    </message>
    <message>
        <source>Share code, to paste into Listbuilder</source>
        <translation>Megosztási kód, a Listbuilderbe illeszthető</translation>
    </message>
</context>
<context>
    <name>cards/footer</name>
    <message>
        <source>Part {part} of {parts}</source>
        <translation>{part}/{parts}. rész</translation>
    </message>
    <message>
        <source>Turn over</source>
        <translation>Fordíts</translation>
    </message>
</context>
<context>
    <name>cards/glossary</name>
    <message>
        <source>Keywords</source>
        <translation>Kulcsszavak</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Szójegyzék</translation>
    </message>
</context>
<context>
    <name>cards/header</name>
    <message>
        <source>{name}, continued</source>
        <translation>{name}, folytatás</translation>
    </message>
    <message>
        <source>led by</source>
        <translation>vezeti:</translation>
    </message>
</context>
<context>
    <name>cards/images</name>
    <message>
        <source>The images could not be written to {folder}.</source>
        <translation>A képeket nem sikerült ide menteni: {folder}.</translation>
    </message>
</context>
<context>
    <name>cards/own_theme</name>
    <message>
        <source>“{name}” is neither an icon nor a picture beside this file.</source>
        <translation>„{name}” nem ikon, és nem is a fájl mellett lévő kép.</translation>
    </message>
    <message>
        <source>“{name}” is neither an installed font nor a font file beside this one.</source>
        <translation>„{name}” nem telepített betűtípus, és nem is a fájl mellett lévő betűfájl.</translation>
    </message>
</context>
<context>
    <name>cards/paint_page</name>
    <message>
        <source>If this ruler is not 50 mm long, print again at actual size (100%).</source>
        <translation>Ha ez a vonalzó nem 50 mm hosszú, nyomtasd újra valós méretben (100%).</translation>
    </message>
</context>
<context>
    <name>cards/pdf_and_printer</name>
    <message>
        <source>There are no cards to print.</source>
        <translation>Nincs nyomtatható kártya.</translation>
    </message>
    <message>
        <source>The printer could not be started.</source>
        <translation>A nyomtatót nem sikerült elindítani.</translation>
    </message>
</context>
<context>
    <name>cards/pictures</name>
    <message>
        <source>{file} could not be read as a picture. Try a JPEG or PNG.</source>
        <translation>{file} nem olvasható képként. Próbálj JPEG vagy PNG fájlt.</translation>
    </message>
</context>
<context>
    <name>cards/sheets/list_layout</name>
    <message>
        <source>Notes</source>
        <translation>Jegyzetek</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Verseny</translation>
    </message>
    <message>
        <source>Unnamed list</source>
        <translation>Névtelen lista</translation>
    </message>
    <message>
        <source>Scan, then paste into Listbuilder.</source>
        <translation>Olvasd be, és illeszd a Listbuilderbe.</translation>
    </message>
</context>
<context>
    <name>cards/sheets/list_sheet</name>
    <message>
        <source>Warning</source>
        <translation>Figyelmeztetés</translation>
    </message>
    <message>
        <source>Data version</source>
        <translation>Adatverzió</translation>
    </message>
    <message>
        <source>Corrected data</source>
        <translation>Javított adatok</translation>
    </message>
    <message>
        <source>List sheet</source>
        <translation>Listalap</translation>
    </message>
    <message>
        <source>Drops</source>
        <translation>Lerakások</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Címkék</translation>
    </message>
    <message numerus="yes">
        <source>{n} drops</source>
        <extracomment>For one: {n} drop</extracomment>
        <translation>
            <numerusform>{n} lerakás</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cards/sheets/play_sheet</name>
    <message>
        <source>Play sheet</source>
        <translation>Játéklap</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Ellenfél</translation>
    </message>
    <message>
        <source>Mission</source>
        <translation>Küldetés</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Forduló</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Kör</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Összesen</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Te</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Pontállás</translation>
    </message>
    <message>
        <source>Each turn</source>
        <translation>Minden körben</translation>
    </message>
    <message>
        <source>As a round ends</source>
        <translation>A forduló végén</translation>
    </message>
</context>
<context>
    <name>cards/sheets/tokens</name>
    <message>
        <source>Tokens</source>
        <translation>Jelzők</translation>
    </message>
    <message>
        <source>Glue this page to card, then cut along the rings.</source>
        <translation>Ragaszd ezt a lapot kartonra, majd vágd ki a körök mentén.</translation>
    </message>
</context>
<context>
    <name>cards/web_page</name>
    <message>
        <source>Player: {name}</source>
        <translation>Játékos: {name}</translation>
    </message>
    <message>
        <source>To open this list in Listbuilder, paste this code:</source>
        <translation>A lista megnyitásához illeszd be ezt a kódot a Listbuilderbe:</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Lista</translation>
    </message>
    <message>
        <source>To keep track of a game, open this page in a browser that runs scripts.</source>
        <translation>A csata követéséhez nyisd meg ezt az oldalt olyan böngészőben, amely futtat szkripteket.</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>üres mező</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Sebzés</translation>
    </message>
</context>
<context>
    <name>catalogue/battlescribe/documents</name>
    <message>
        <source>{file} is in BattleScribe’s format {version}; only 2.00 and later can be read.</source>
        <translation>{file}: a BattleScribe-formátuma {version}, de csak a 2.00 és az újabbak olvashatók.</translation>
    </message>
    <message>
        <source>{file} declares a document type or entities, which data never needs.</source>
        <translation>{file} dokumentumtípust vagy entitásokat deklarál, pedig az adatokhoz ez sosem kell.</translation>
    </message>
    <message>
        <source>{file} is nested more than {n} levels deep.</source>
        <translation>{file} több mint {n} szint mélyen van egymásba ágyazva.</translation>
    </message>
    <message>
        <source>{file} could not be read: {reason}.</source>
        <translation>{file} nem olvasható: {reason}.</translation>
    </message>
</context>
<context>
    <name>catalogue/battlescribe/reader</name>
    <message>
        <source>These catalogues need their game system, the .gst file, beside them.</source>
        <translation>E katalógusok mellé kell a játékrendszerük, a .gst fájl is.</translation>
    </message>
    <message>
        <source>There is no game data here.</source>
        <translation>Itt nincsenek játékadatok.</translation>
    </message>
    <message>
        <source>{game} is among these files too. To install it, choose its file {file}.</source>
        <translation>A fájlok között ez is megvan: {game}. A telepítéséhez válaszd ezt a fájlt: {file}.</translation>
    </message>
    <message>
        <source>{file} belongs to another game than {game}.</source>
        <translation>{file} nem ehhez a játékhoz tartozik: {game}.</translation>
    </message>
    <message>
        <source>{game} has no kind of force to build a list with.</source>
        <translation>{game}: nincs olyan seregtípus, amelyből lista építhető.</translation>
    </message>
</context>
<context>
    <name>catalogue/corrections/completeness</name>
    <message numerus="yes">
        <source>{n} units lack figures</source>
        <extracomment>For one: {n} unit lacks figures</extracomment>
        <translation>
            <numerusform>{n} egység értékei hiányosak</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} cards lack rules</source>
        <extracomment>For one: {n} card lacks rules</extracomment>
        <translation>
            <numerusform>{n} kártya szabályai hiányosak</numerusform>
        </translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>Teljes</translation>
    </message>
    <message>
        <source>All figures but base sizes</source>
        <translation>Minden érték megvan, a talpméretek kivételével</translation>
    </message>
    <message>
        <source>All figures for {n} of {units} units</source>
        <translation>{units} egységből {n} minden értéke megvan</translation>
    </message>
    <message>
        <source>All figures</source>
        <translation>Minden érték megvan</translation>
    </message>
    <message>
        <source>Every card is complete</source>
        <translation>Minden kártya teljes</translation>
    </message>
    <message>
        <source>{figures} · some rules are missing</source>
        <translation>{figures} · néhány szabály hiányzik</translation>
    </message>
</context>
<context>
    <name>catalogue/corrections/drafts</name>
    <message>
        <source>The unit needs a name.</source>
        <translation>Az egységnek nevet kell adni.</translation>
    </message>
    <message>
        <source>This faction already has a unit called {name}.</source>
        <translation>Ennek a frakciónak már van {name} nevű egysége.</translation>
    </message>
    <message>
        <source>{name} must be a number up to {max}.</source>
        <translation>{name}: szám kell, legfeljebb {max}.</translation>
    </message>
    <message>
        <source>{name} is longer than {n} characters.</source>
        <translation>{name} hosszabb, mint {n} karakter.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Szöveg</translation>
    </message>
    <message>
        <source>{name} must be a short figure, such as 6, D6+1, SP8 or SELF.</source>
        <translation>{name} csak rövid érték lehet, például 6, D6+1, SP8 vagy SELF.</translation>
    </message>
    <message>
        <source>The card that it was made on no longer has this.</source>
        <translation>A kártyán, amelyhez készült, ez már nem szerepel.</translation>
    </message>
    <message>
        <source>The data now says the same.</source>
        <translation>Az adatokban már ugyanez áll.</translation>
    </message>
    <message>
        <source>The data has changed since.</source>
        <translation>Az adatok azóta megváltoztak.</translation>
    </message>
</context>
<context>
    <name>catalogue/corrections/fields</name>
    <message>
        <source>{name} must be a number of boxes up to {max}, a grid such as “4 3L 3LM 3MC 3CR 4”, or a spiral such as “Mind 4 5, Body 5 6, Spirit 4 4”.</source>
        <translation>{name}: a dobozok száma kell (legfeljebb {max}), vagy rács, például „4 3L 3LM 3MC 3CR 4”, vagy spirál, például „Mind 4 5, Body 5 6, Spirit 4 4”.</translation>
    </message>
    <message>
        <source>{name} must be 1 to {max}, C, or U for no limit.</source>
        <translation>{name}: 1 és {max} közötti szám vagy C lehet, illetve U, ha korlátlan.</translation>
    </message>
    <message>
        <source>{name} must be a whole number from 1 to {max}.</source>
        <translation>{name}: 1 és {max} közötti egész szám kell.</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Talp</translation>
    </message>
    <message>
        <source>Ranged weapons</source>
        <translation>Távolsági fegyverek</translation>
    </message>
    <message>
        <source>Melee weapons</source>
        <translation>Közelharci fegyverek</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Fajta</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Célpont</translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation>Időtartam</translation>
    </message>
    <message>
        <source>Damage boxes</source>
        <translation>Sebzésdobozok</translation>
    </message>
    <message>
        <source>Grid or spiral</source>
        <translation>Rács vagy spirál</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Életerő</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modellek</translation>
    </message>
    <message>
        <source>Allowance</source>
        <translation>Darabkorlát</translation>
    </message>
    <message>
        <source>{cost} above {n} models</source>
        <translation>{cost} {n} modell felett</translation>
    </message>
    <message>
        <source>{cost}, step {n}</source>
        <translation>{cost}, {n}. lépcső</translation>
    </message>
    <message>
        <source>{cost} allowed</source>
        <translation>{cost}, keret</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>Jellemzők</translation>
    </message>
</context>
<context>
    <name>catalogue/corrections/model</name>
    <message>
        <source>The corrections in this list cannot be read: {reason}.</source>
        <translation>A lista javításai nem olvashatók: {reason}.</translation>
    </message>
    <message>
        <source>A game can have at most {changes} corrections and {units} homemade units.</source>
        <translation>Egy játékhoz legfeljebb {changes} javítás és {units} saját készítésű egység tartozhat.</translation>
    </message>
    <message>
        <source>Your corrections in {file} cannot be read, so they are not in use. If you save new ones, that file is kept beside them with a name that ends in “.unreadable”.</source>
        <translation>A javításaid ({file}) nem olvashatók, ezért nincsenek használatban. Ha újakat mentesz, ez a fájl megmarad mellettük, „.unreadable” végű néven.</translation>
    </message>
</context>
<context>
    <name>catalogue/corrections/notes</name>
    <message numerus="yes">
        <source>{n} blanks in the data are filled in, with the price or allowance of {names}.</source>
        <extracomment>For one: {n} blank in the data is filled in: the price or allowance of {names}.</extracomment>
        <translation>
            <numerusform>Az adatok {n} üres mezője ki van töltve, köztük ár vagy darabkorlát is: {names}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} blanks in the data are filled in.</source>
        <extracomment>For one: {n} blank in the data is filled in.</extracomment>
        <translation>
            <numerusform>Az adatok {n} üres mezője ki van töltve.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is a homemade unit.</source>
        <translation>{name}: saját készítésű egység.</translation>
    </message>
    <message>
        <source>{name}: {stat} is filled in as {new}.</source>
        <translation>{name}: {stat} kitöltve, értéke {new}.</translation>
    </message>
    <message>
        <source>{name} has its text filled in.</source>
        <translation>{name}: a szövege ki van töltve.</translation>
    </message>
    <message>
        <source>{name} has a corrected text.</source>
        <translation>{name}: a szövege javítva van.</translation>
    </message>
    <message>
        <source>{name}: {stat} is corrected from {old} to {new}.</source>
        <translation>{name}: {stat} javítva, {old} helyett {new}.</translation>
    </message>
</context>
<context>
    <name>catalogue/corrections/sharing</name>
    <message>
        <source>{file} was made by a newer Listbuilder.</source>
        <translation>{file} a Listbuilder újabb verziójával készült.</translation>
    </message>
    <message>
        <source>{file} is damaged, so nothing was imported: {reason}.</source>
        <translation>{file} sérült, ezért semmi nem lett importálva: {reason}.</translation>
    </message>
    <message>
        <source>{file} is not a file made by “Export Corrections”.</source>
        <translation>{file} nem a „Javítások exportálása” paranccsal készült.</translation>
    </message>
    <message>
        <source>{file} is too large: a corrections file is at most {n} MB.</source>
        <translation>{file} túl nagy: egy javításfájl legfeljebb {n} MB lehet.</translation>
    </message>
</context>
<context>
    <name>catalogue/datasheets/adapters</name>
    <message>
        <source>This is not a regular expression: {reason}.</source>
        <translation>Ez nem reguláris kifejezés: {reason}.</translation>
    </message>
</context>
<context>
    <name>catalogue/datasheets/compiler</name>
    <message>
        <source>A unit needs the tag of one of the kinds: {tags}.</source>
        <translation>Az egységnek kell valamelyik típus címkéje: {tags}.</translation>
    </message>
    <message>
        <source>{faction} has two units called “{id}”. Give one an id of its own.</source>
        <translation>{faction}: két egység neve is „{id}”. Adj az egyiknek saját id-t.</translation>
    </message>
</context>
<context>
    <name>catalogue/datasheets/items</name>
    <message>
        <source>There is no part “{name}”.</source>
        <translation>Nincs „{name}” nevű alkatrész.</translation>
    </message>
    <message>
        <source>The game has more than {n} units and parts.</source>
        <translation>A játékban több mint {n} egység és alkatrész van.</translation>
    </message>
    <message>
        <source>“{name}” holds or uses itself.</source>
        <translation>„{name}” önmagát tartalmazza vagy használja.</translation>
    </message>
    <message>
        <source>It is nested more than {n} levels deep.</source>
        <translation>Több mint {n} szint mélyen van egymásba ágyazva.</translation>
    </message>
</context>
<context>
    <name>catalogue/datasheets/limits</name>
    <message>
        <source>Its options make more than {n} cases.</source>
        <translation>A beállításai több mint {n} esetet adnak ki.</translation>
    </message>
    <message>
        <source>A limit needs exactly one of count, sum and each.</source>
        <translation>Egy korláthoz a count, a sum és az each közül pontosan egy kell.</translation>
    </message>
    <message>
        <source>A limit needs a min or a max.</source>
        <translation>Egy korláthoz min vagy max kell.</translation>
    </message>
    <message>
        <source>It needs a max that is a plain number.</source>
        <translation>Olyan max kell hozzá, amely egyszerű szám.</translation>
    </message>
    <message>
        <source>Only a limit on a unit or part can count within it.</source>
        <translation>Csak egységre vagy alkatrészre írt korlát számolhat azon belül.</translation>
    </message>
    <message>
        <source>It must be a number, “limit”, “limit - 4” or a share such as 40%.</source>
        <translation>Szám, „limit”, „limit - 4” vagy arány (például 40%) lehet.</translation>
    </message>
</context>
<context>
    <name>catalogue/datasheets/lookup</name>
    <message>
        <source>“{id}” is in this file twice. Give one of them an id of its own.</source>
        <translation>„{id}” kétszer szerepel a fájlban. Adj az egyiknek saját id-t.</translation>
    </message>
    <message>
        <source>“{name}” could be any of these: {choices}.</source>
        <translation>„{name}” ezek bármelyike lehet: {choices}.</translation>
    </message>
    <message>
        <source>“{name}” is not one of the choices here.</source>
        <translation>„{name}” itt nem választható.</translation>
    </message>
</context>
<context>
    <name>catalogue/datasheets/missing</name>
    <message>
        <source>“{name}” is both given and missing.</source>
        <translation>„{name}” meg is van adva, és hiányzóként is szerepel.</translation>
    </message>
</context>
<context>
    <name>catalogue/datasheets/options</name>
    <message>
        <source>The min is more than the max.</source>
        <translation>A min nagyobb, mint a max.</translation>
    </message>
</context>
<context>
    <name>catalogue/datasheets/places</name>
    <message>
        <source>“{name}” is missing.</source>
        <translation>Hiányzik: „{name}”.</translation>
    </message>
    <message>
        <source>“{key}” is written twice.</source>
        <translation>„{key}” kétszer szerepel.</translation>
    </message>
    <message>
        <source>Did you mean “{name}”?</source>
        <translation>Erre gondoltál: „{name}”?</translation>
    </message>
    <message>
        <source>{file} is larger than {n} MB.</source>
        <translation>{file} nagyobb, mint {n} MB.</translation>
    </message>
    <message>
        <source>{file}, line {line}: {reason}</source>
        <translation>{file}, {line}. sor: {reason}</translation>
    </message>
    <message>
        <source>{file}, line {line}, {field}: {reason}</source>
        <translation>{file}, {line}. sor, {field}: {reason}</translation>
    </message>
</context>
<context>
    <name>catalogue/datasheets/quotes</name>
    <message>
        <source>The mission has no objective “{name}”.</source>
        <translation>A küldetésben nincs ilyen objektíva: „{name}”.</translation>
    </message>
    <message>
        <source>There is no reference card “{name}”.</source>
        <translation>Nincs ilyen segédkártya: „{name}”.</translation>
    </message>
    <message>
        <source>“{card}” has no line “{name}”.</source>
        <translation>„{card}” nem tartalmaz ilyen sort: „{name}”.</translation>
    </message>
</context>
<context>
    <name>catalogue/datasheets/reading</name>
    <message>
        <source>{folder} has more than {n} datasheets.</source>
        <translation>{folder} több mint {n} adatlapot tartalmaz.</translation>
    </message>
    <message>
        <source>There is no icon or emblem “{name}”.</source>
        <translation>Nincs „{name}” nevű ikon vagy embléma.</translation>
    </message>
    <message>
        <source>There is no field “{name}” here.</source>
        <translation>Itt nincs „{name}” nevű mező.</translation>
    </message>
    <message>
        <source>It must be one of: {words}.</source>
        <translation>Ezek egyike lehet: {words}.</translation>
    </message>
    <message>
        <source>It must be a colour in quotes, such as &quot;#2e6b34&quot;.</source>
        <translation>Idézőjelbe tett szín kell, például &quot;#2e6b34&quot;.</translation>
    </message>
    <message>
        <source>It must be a list, such as [one, two].</source>
        <translation>Felsorolás kell, például [egy, kettő].</translation>
    </message>
    <message>
        <source>It must be keys with values, such as “name: Scout”.</source>
        <translation>Kulcsok és értékek kellenek, például „name: Scout”.</translation>
    </message>
    <message>
        <source>It must be a whole number.</source>
        <translation>Egész szám kell.</translation>
    </message>
    <message>
        <source>It must be a number.</source>
        <translation>Szám kell.</translation>
    </message>
    <message>
        <source>It must be from 0 to {n}.</source>
        <translation>0 és {n} között kell lennie.</translation>
    </message>
    <message>
        <source>It must be true or false.</source>
        <translation>Csak true vagy false lehet.</translation>
    </message>
    <message>
        <source>It must be text.</source>
        <translation>Szöveg kell.</translation>
    </message>
    <message>
        <source>It must be up to 64 small letters, digits and hyphens.</source>
        <translation>Legfeljebb 64 kisbetűből, számjegyből és kötőjelből állhat.</translation>
    </message>
</context>
<context>
    <name>catalogue/datasheets/rules</name>
    <message>
        <source>There is no rule “{name}”.</source>
        <translation>Nincs „{name}” nevű szabály.</translation>
    </message>
    <message>
        <source>“{name}” needs a value in brackets after it.</source>
        <translation>„{name}” után zárójelben egy érték kell.</translation>
    </message>
</context>
<context>
    <name>catalogue/datasheets/selectors</name>
    <message>
        <source>No unit or part has the tag or name “{name}”.</source>
        <translation>Egy egységnek vagy alkatrésznek sincs ilyen címkéje vagy neve: „{name}”.</translation>
    </message>
</context>
<context>
    <name>catalogue/installed</name>
    <message>
        <source>{file} could not be removed: {reason}.</source>
        <translation>{file} nem távolítható el: {reason}.</translation>
    </message>
</context>
<context>
    <name>catalogue/installing/archives</name>
    <message>
        <source>This archive is not one roster. If it is a game’s data, install it instead.</source>
        <translation>Ez az archívum nem egyetlen seregfájl. Ha egy játék adata, akkor inkább telepítsd.</translation>
    </message>
    <message>
        <source>This unpacks to over {size} MB, which is too much.</source>
        <translation>Kicsomagolva több mint {size} MB, ami túl sok.</translation>
    </message>
    <message>
        <source>This archive is damaged or incomplete.</source>
        <translation>Az archívum sérült vagy hiányos.</translation>
    </message>
    <message>
        <source>This archive holds more than {most} files.</source>
        <translation>Az archívumban több mint {most} fájl van.</translation>
    </message>
    <message>
        <source>This archive has a file that points outside it: {name}</source>
        <translation>Az archívum egyik fájlja azon kívülre mutat: {name}</translation>
    </message>
    <message>
        <source>This archive has a password or an unusual packing. Unpack it first.</source>
        <translation>Az archívum jelszavas vagy szokatlan tömörítésű. Előbb csomagold ki.</translation>
    </message>
</context>
<context>
    <name>catalogue/installing/carried</name>
    <message>
        <source>The data of “{game}” is not installed. This list shows the profiles and prices that it came with, and is not checked until you install that data from the Games menu.</source>
        <translation>„{game}” adatai nincsenek telepítve. A lista a magával hozott profilokat és árakat mutatja, és csak akkor lesz ellenőrizve, ha a Játékok menüből telepíted az adatokat.</translation>
    </message>
    <message>
        <source>The army “{army}” is not included, so this list has the prices that it came with and only its total is checked. Check the rest in the publisher’s app.</source>
        <translation>Ez a sereg nincs meg az adatokban: „{army}”. Ezért a lista a magával hozott árakat használja, és csak az összege van ellenőrizve. A többit ellenőrizd a kiadó alkalmazásában.</translation>
    </message>
</context>
<context>
    <name>catalogue/installing/downloads</name>
    <message>
        <source>The download is over {size} MB, too large.</source>
        <translation>A letöltés túl nagy: több mint {size} MB.</translation>
    </message>
    <message>
        <source>Only https addresses are used, and {address} is none.</source>
        <translation>Csak https-cím használható, és ez nem az: {address}.</translation>
    </message>
    <message>
        <source>{host} leads to {address}, a private address.</source>
        <translation>{host} egy privát címre vezet: {address}.</translation>
    </message>
    <message>
        <source>There is nothing at {address}.</source>
        <translation>Ezen a címen nincs semmi: {address}.</translation>
    </message>
    <message>
        <source>{host} answered with error {code}.</source>
        <translation>{host} hibakóddal válaszolt: {code}.</translation>
    </message>
    <message>
        <source>{host} could not be reached: {reason}.</source>
        <translation>{host} nem érhető el: {reason}.</translation>
    </message>
    <message>
        <source>{host} stopped answering.</source>
        <translation>{host} már nem válaszol.</translation>
    </message>
    <message>
        <source>The connection to {host} was cut. Please try again.</source>
        <translation>Megszakadt a kapcsolat ({host}). Próbáld újra.</translation>
    </message>
    <message>
        <source>{address} is not a complete address.</source>
        <translation>Ez nem teljes cím: {address}.</translation>
    </message>
</context>
<context>
    <name>catalogue/installing/fetching</name>
    <message>
        <source>That repository has no release. Give its address without “/releases/latest”.</source>
        <translation>Ennek a tárolónak nincs kiadása. Add meg a címét „/releases/latest” nélkül.</translation>
    </message>
    <message>
        <source>The index {file} lists no game data.</source>
        <translation>Az index ({file}) nem sorol fel játékadatot.</translation>
    </message>
    <message>
        <source>This index lists more than {most} files.</source>
        <translation>Ez az index több mint {most} fájlt sorol fel.</translation>
    </message>
    <message>
        <source>The index lists {address}, which is on another site. Nothing was installed.</source>
        <translation>Az index egy másik webhelyen lévő címet sorol fel: {address}. Semmi nem lett telepítve.</translation>
    </message>
</context>
<context>
    <name>catalogue/installing/gathering</name>
    <message>
        <source>This folder holds more than {most} files.</source>
        <translation>A mappában több mint {most} fájl van.</translation>
    </message>
    <message>
        <source>{file} is over {size} MB, too large.</source>
        <translation>{file} túl nagy: több mint {size} MB.</translation>
    </message>
</context>
<context>
    <name>catalogue/installing/installer</name>
    <message>
        <source>“{id}” is the id of a bundled game. Give this one another.</source>
        <translation>„{id}” egy beépített játék id-je. Adj ennek másikat.</translation>
    </message>
</context>
<context>
    <name>catalogue/installing/staging</name>
    <message>
        <source>{file} only lists a game’s files. Give its address instead.</source>
        <translation>{file} csak felsorolja egy játék fájljait. Add meg inkább a címét.</translation>
    </message>
    <message>
        <source>{file} is not game data, nor a zip archive of it.</source>
        <translation>{file} nem játékadat, és nem is annak zip-archívuma.</translation>
    </message>
    <message>
        <source>There is no game data at {address}.</source>
        <translation>Ezen a címen nincs játékadat: {address}.</translation>
    </message>
    <message>
        <source>“{source}” is not a folder, a file or an address.</source>
        <translation>„{source}” nem mappa, nem fájl és nem is cím.</translation>
    </message>
</context>
<context>
    <name>catalogue/published</name>
    <message>
        <source>The game “{game}” is not installed.</source>
        <translation>Ez a játék nincs telepítve: „{game}”.</translation>
    </message>
</context>
<context>
    <name>catalogue/readers</name>
    <message>
        <source>{folder} has datasheets but no game.yaml.</source>
        <translation>{folder}: vannak benne adatlapok, de nincs game.yaml.</translation>
    </message>
</context>
<context>
    <name>catalogue/yaml_text</name>
    <message>
        <source>Line {line}: {reason}</source>
        <translation>{line}. sor: {reason}</translation>
    </message>
    <message>
        <source>This is not valid YAML ({problem}).</source>
        <translation>Ez nem érvényes YAML ({problem}).</translation>
    </message>
    <message>
        <source>This is not plain text; save it as UTF-8.</source>
        <translation>Ez nem egyszerű szöveg; mentsd UTF-8 kódolással.</translation>
    </message>
    <message>
        <source>Put text that starts with “!” in quotes.</source>
        <translation>A „!” jellel kezdődő szöveget tedd idézőjelbe.</translation>
    </message>
    <message>
        <source>A key must be a plain word or number.</source>
        <translation>A kulcs csak egyszerű szó vagy szám lehet.</translation>
    </message>
    <message>
        <source>It holds more than {n} values.</source>
        <translation>Több mint {n} értéket tartalmaz.</translation>
    </message>
</context>
<context>
    <name>cli/cards</name>
    <message>
        <source>a list, or - for standard input</source>
        <translation>lista, vagy - a szabványos bemenethez</translation>
    </message>
    <message>
        <source>the PDF to write</source>
        <translation>a létrehozandó PDF</translation>
    </message>
    <message>
        <source>the game’s own if left out</source>
        <translation>alapértéke a játék sajátja</translation>
    </message>
    <message>
        <source>another size for the cards of a deck</source>
        <translation>más méret a pakli lapjainak</translation>
    </message>
    <message>
        <source>another size for reference cards</source>
        <translation>más méret a segédkártyáknak</translation>
    </message>
    <message>
        <source>your country’s if left out</source>
        <translation>alapértéke az országodban szokásos</translation>
    </message>
    <message>
        <source>the printer reaches the paper’s edge</source>
        <translation>a nyomtató a papír széléig nyomtat</translation>
    </message>
    <message>
        <source>none if left out</source>
        <translation>alapértéke: none</translation>
    </message>
    <message>
        <source>the edge that duplex turns on</source>
        <translation>az él, amelyen a kétoldalas nyomtatás fordít</translation>
    </message>
    <message>
        <source>millimetres to move duplex backs by</source>
        <translation>a hátlapok eltolása milliméterben</translation>
    </message>
    <message>
        <source>colour past the cut</source>
        <translation>szín a vágáson túl is</translation>
    </message>
    <message>
        <source>no filled areas</source>
        <translation>kitöltött felületek nélkül</translation>
    </message>
    <message>
        <source>leave out the marks to cut by</source>
        <translation>vágójelek nélkül</translation>
    </message>
    <message>
        <source>one card for identical units</source>
        <translation>egy kártya az azonos egységeknek</translation>
    </message>
    <message>
        <source>spell out core rules on every card</source>
        <translation>az alapszabályok kiírása minden kártyára</translation>
    </message>
    <message>
        <source>add a page for an opponent or organiser</source>
        <translation>egy oldal az ellenfélnek vagy a szervezőnek</translation>
    </message>
    <message>
        <source>add a page to track rounds and the score on</source>
        <translation>egy oldal a fordulók és a pontállás vezetésére</translation>
    </message>
    <message>
        <source>add a page of tokens to cut out</source>
        <translation>egy oldalnyi kivágható jelző</translation>
    </message>
    <message>
        <source>add the rules in this list</source>
        <translation>a lista szabályainak hozzáadása</translation>
    </message>
    <message>
        <source>add the game’s reference cards</source>
        <translation>a játék segédkártyáinak hozzáadása</translation>
    </message>
    <message numerus="yes">
        <source>Wrote {n} pages to {file}.</source>
        <extracomment>For one: Wrote {n} page to {file}.</extracomment>
        <translation>
            <numerusform>{n} oldal elmentve ide: {file}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Give {least} to {most} millimetres.</source>
        <translation>{least} és {most} milliméter közötti értéket adj meg.</translation>
    </message>
</context>
<context>
    <name>cli/check</name>
    <message>
        <source>print one line of JSON per list</source>
        <translation>listánként egy sor JSON kiírása</translation>
    </message>
    <message>
        <source>judge on this event’s terms</source>
        <translation>ellenőrzés e verseny kiírása szerint</translation>
    </message>
</context>
<context>
    <name>cli/event</name>
    <message>
        <source>the event’s terms</source>
        <translation>a versenykiírás</translation>
    </message>
    <message>
        <source>a folder, a zip or a saved chat</source>
        <translation>mappa, zip vagy elmentett csevegés</translation>
    </message>
    <message>
        <source>the list pack as .pdf or .html, or the table as .csv</source>
        <translation>a listafüzet .pdf vagy .html, illetve a táblázat .csv formában</translation>
    </message>
    <message>
        <source>let -o replace a file that holds a list</source>
        <translation>a -o felülírhat listát tartalmazó fájlt</translation>
    </message>
    <message>
        <source>Name a file that ends in .pdf, .html or .csv.</source>
        <translation>Adj meg .pdf, .html vagy .csv végű fájlt.</translation>
    </message>
    <message>
        <source>{folder} holds no lists.</source>
        <translation>{folder} nem tartalmaz listát.</translation>
    </message>
    <message>
        <source>Left out, as it is no part of a list: {line}</source>
        <translation>Kimaradt, mert nem része a listának: {line}</translation>
    </message>
    <message>
        <source>Wrote {file}: {tally}.</source>
        <translation>{file} elkészült: {tally}.</translation>
    </message>
</context>
<context>
    <name>cli/export</name>
    <message>
        <source>the form to write</source>
        <translation>a kiírandó forma</translation>
    </message>
    <message>
        <source>a file instead of standard output</source>
        <translation>fájl a szabványos kimenet helyett</translation>
    </message>
</context>
<context>
    <name>cli/games</name>
    <message>
        <source>bundled</source>
        <translation>beépített</translation>
    </message>
    <message>
        <source>installed; also kept: {versions}</source>
        <translation>telepítve; megőrizve még: {versions}</translation>
    </message>
    <message>
        <source>installed</source>
        <translation>telepítve</translation>
    </message>
</context>
<context>
    <name>cli/install</name>
    <message>
        <source>a folder, archive, file or address of game data</source>
        <translation>játékadatok mappája, archívuma, fájlja vagy címe</translation>
    </message>
    <message>
        <source>say what would change, and install nothing</source>
        <translation>csak kiírja, mi változna, de nem telepít</translation>
    </message>
    <message>
        <source>This is {name} {version}. Nothing was installed.</source>
        <translation>A tartalma: {name} {version}. Semmi nem lett telepítve.</translation>
    </message>
    <message>
        <source>Installed {name} {version} as “{id}”.</source>
        <translation>{name} {version} telepítve „{id}” néven.</translation>
    </message>
    <message>
        <source>Version {version} is kept, to roll back to in Games.</source>
        <translation>A korábbi verzió ({version}) megmarad, a Játékok alatt visszaállítható.</translation>
    </message>
</context>
<context>
    <name>cli/lists</name>
    <message>
        <source>This holds several lists; only the first is written.</source>
        <translation>Ebben több lista van; csak az első kerül kiírásra.</translation>
    </message>
</context>
<context>
    <name>cli/lookup</name>
    <message>
        <source>a name, or words of a rule</source>
        <translation>egy név, vagy egy szabály szavai</translation>
    </message>
    <message>
        <source>the game’s name or id</source>
        <translation>a játék neve vagy id-je</translation>
    </message>
    <message>
        <source>how many to show</source>
        <translation>hány találat jelenjen meg</translation>
    </message>
    <message>
        <source>print one line of JSON for each match</source>
        <translation>találatonként egy sor JSON kiírása</translation>
    </message>
    <message>
        <source>--most needs a number of 1 or more.</source>
        <translation>A --most értéke legalább 1 legyen.</translation>
    </message>
    <message>
        <source>Found on: {names}</source>
        <translation>Előfordul: {names}</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Nincs találat.</translation>
    </message>
</context>
<context>
    <name>cli/main</name>
    <message>
        <source>Opens the window, with any lists that you name.</source>
        <translation>Megnyitja az ablakot a megadott listákkal.</translation>
    </message>
    <message>
        <source>These commands need no display; add --help to any of them:</source>
        <translation>Ezekhez a parancsokhoz nem kell kijelző; mindegyikhez megadható a --help:</translation>
    </message>
    <message>
        <source>a list to open</source>
        <translation>megnyitandó lista</translation>
    </message>
    <message>
        <source>such as en, hu or de</source>
        <translation>például en, hu vagy de</translation>
    </message>
    <message>
        <source>Says whether lists are legal.</source>
        <translation>Megmondja, szabályosak-e a listák.</translation>
    </message>
    <message>
        <source>Judges a folder of lists, and writes the event’s list pack or table.</source>
        <translation>Ellenőriz egy mappányi listát, és elkészíti a verseny listafüzetét vagy táblázatát.</translation>
    </message>
    <message>
        <source>Writes a list’s cards to a PDF.</source>
        <translation>PDF-be írja egy lista kártyáit.</translation>
    </message>
    <message>
        <source>Writes a list in another form.</source>
        <translation>Más formában írja ki a listát.</translation>
    </message>
    <message>
        <source>Installs a game’s data.</source>
        <translation>Telepíti egy játék adatait.</translation>
    </message>
    <message>
        <source>Shows the installed games.</source>
        <translation>Felsorolja a telepített játékokat.</translation>
    </message>
    <message>
        <source>Looks up a game’s rules, units, weapons and cards.</source>
        <translation>Kikeresi egy játék szabályait, egységeit, fegyvereit és kártyáit.</translation>
    </message>
    <message>
        <source>Works out the exact odds of an attack.</source>
        <translation>Kiszámítja egy támadás pontos esélyeit.</translation>
    </message>
    <message>
        <source>Sets each unit of a list against each of another.</source>
        <translation>Egy lista minden egységét összeméri egy másik lista egységeivel.</translation>
    </message>
</context>
<context>
    <name>cli/matchup</name>
    <message>
        <source>the list that attacks</source>
        <translation>a támadó lista</translation>
    </message>
    <message>
        <source>the list that is attacked; typical targets if it is left out</source>
        <translation>a megtámadott lista; ha hiányzik, tipikus célpontok</translation>
    </message>
    <message>
        <source>print a line of JSON for each pair of units</source>
        <translation>egységpáronként egy sor JSON kiírása</translation>
    </message>
</context>
<context>
    <name>cli/odds</name>
    <message>
        <source>a unit, or a model in one</source>
        <translation>egy egység vagy annak egy modellje</translation>
    </message>
    <message>
        <source>one weapon or card to attack with, not its whole activation</source>
        <translation>egyetlen támadó fegyver vagy kártya a teljes aktiválás helyett</translation>
    </message>
    <message>
        <source>a unit, or stats such as “DEF 2 ARM 4”</source>
        <translation>egy egység, vagy értékek, például „DEF 2 ARM 4”</translation>
    </message>
    <message>
        <source>the attacker’s, where several have a unit of that name</source>
        <translation>a támadóé, ha többnek is van ilyen nevű egysége</translation>
    </message>
    <message>
        <source>the same for the target</source>
        <translation>ugyanez a célpontra</translation>
    </message>
    <message>
        <source>print one line of JSON</source>
        <translation>egy sor JSON kiírása</translation>
    </message>
    <message>
        <source>a part, detachment, leader, friend or card of the attacker</source>
        <translation>a támadó egy alkatrésze, különítménye, vezére, társa vagy kártyája</translation>
    </message>
    <message>
        <source>an optional rule to use</source>
        <translation>használandó választható szabály</translation>
    </message>
    <message>
        <source>use the attacker’s {mark} rules</source>
        <translation>a támadó {mark} szabályainak használata</translation>
    </message>
    <message>
        <source>--only is for a whole activation, so leave out --weapon.</source>
        <translation>Az --only teljes aktiválásra vonatkozik, ezért hagyd el a --weapon kapcsolót.</translation>
    </message>
    <message>
        <source>--attackers is for one weapon, so name it with --weapon.</source>
        <translation>Az --attackers egy fegyverre vonatkozik: nevezd meg a --weapon kapcsolóval.</translation>
    </message>
    <message>
        <source>No optional rule “{name}” bears on this attack.</source>
        <translation>Erre a támadásra nem hat „{name}” nevű választható szabály.</translation>
    </message>
    <message>
        <source>{attacker}: {weapon} against {target}</source>
        <translation>{attacker}: {weapon}, {target} ellen</translation>
    </message>
    <message>
        <source>Whole activation</source>
        <translation>Teljes aktiválás</translation>
    </message>
</context>
<context>
    <name>cli/odds_switches</name>
    <message>
        <source>the situation, in the games that have it</source>
        <translation>a helyzet, azokban a játékokban, ahol számít</translation>
    </message>
    <message>
        <source>count one kind of attack</source>
        <translation>csak egyfajta támadás számítson</translation>
    </message>
    <message>
        <source>{flag} means nothing in {game}.</source>
        <translation>{flag} nem jelent semmit ebben a játékban: {game}.</translation>
    </message>
    <message>
        <source>Here {flag} goes from {low} to {high}.</source>
        <translation>{flag} értéke itt {low} és {high} között lehet.</translation>
    </message>
</context>
<context>
    <name>cli/outputs</name>
    <message>
        <source>send the list’s private notes and tags too</source>
        <translation>a lista privát jegyzeteinek és címkéinek küldése is</translation>
    </message>
    <message>
        <source>let -o replace the input, or a list with another kind of file</source>
        <translation>a -o felülírhatja a bemenetet, vagy egy listát másfajta fájllal</translation>
    </message>
    <message>
        <source>{file} is the list itself. Name another file, or add --force.</source>
        <translation>{file} maga a lista. Adj meg másik fájlt, vagy használd a --force kapcsolót.</translation>
    </message>
    <message>
        <source>{file} holds a list, which would be lost. Name another file, or add --force.</source>
        <translation>{file} egy listát tartalmaz, amely elveszne. Adj meg másik fájlt, vagy használd a --force kapcsolót.</translation>
    </message>
</context>
<context>
    <name>codex/content</name>
    <message>
        <source>Ranged</source>
        <translation>Távolsági</translation>
    </message>
    <message>
        <source>Melee</source>
        <translation>Közelharci</translation>
    </message>
    <message>
        <source>The game’s data does not give this rule’s text.</source>
        <translation>A játék adataiban nincs meg e szabály szövege.</translation>
    </message>
    <message>
        <source>Weapons that it has or may take</source>
        <translation>Meglévő és választható fegyverei</translation>
    </message>
    <message>
        <source>Rules of its weapons and options</source>
        <translation>Fegyvereinek és opcióinak szabályai</translation>
    </message>
</context>
<context>
    <name>codex/missions</name>
    <message>
        <source>Rolled on</source>
        <translation>Dobás</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Asztal</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Fordulók</translation>
    </message>
    <message>
        <source>Turns each in a round</source>
        <translation>Körök fejenként egy fordulóban</translation>
    </message>
    <message>
        <source>Once in the game</source>
        <translation>Játékonként egyszer</translation>
    </message>
    <message>
        <source>As a round starts</source>
        <translation>A forduló elején</translation>
    </message>
    <message>
        <source>As the unit’s activation ends</source>
        <translation>Az egység aktiválásának végén</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>Azonnal</translation>
    </message>
    <message>
        <source>{points} points, by round</source>
        <translation>{points} pont, fordulótól függően</translation>
    </message>
    <message numerus="yes">
        <source>{n} points</source>
        <extracomment>For one: {n} point</extracomment>
        <translation>
            <numerusform>{n} pont</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Not drawn: {n} objectives, which only the rulebook’s own map places.</source>
        <extracomment>For one: Not drawn: {n} objective, which only the rulebook’s own map places.</extracomment>
        <translation>
            <numerusform>Nincs berajzolva {n} objektíva, amelynek helyét csak a szabálykönyv térképe mutatja.</numerusform>
        </translation>
    </message>
    <message>
        <source>Carried by {units}.</source>
        <translation>Vihetik: {units}.</translation>
    </message>
    <message>
        <source>Held by {units}.</source>
        <translation>Tarthatják: {units}.</translation>
    </message>
    <message>
        <source>Gives cover.</source>
        <translation>Fedezéket ad.</translation>
    </message>
</context>
<context>
    <name>codex/search</name>
    <message>
        <source>Rule</source>
        <translation>Szabály</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>Fegyver</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Kártya</translation>
    </message>
    <message numerus="yes">
        <source>{n} factions</source>
        <extracomment>For one: {n} faction</extracomment>
        <translation>
            <numerusform>{n} frakció</numerusform>
        </translation>
    </message>
    <message>
        <source>Secondary mission</source>
        <translation>Mellékküldetés</translation>
    </message>
    <message>
        <source>Mission: {format}</source>
        <translation>Küldetés: {format}</translation>
    </message>
</context>
<context>
    <name>codex/tabulating</name>
    <message>
        <source>Base cost</source>
        <translation>Alapár</translation>
    </message>
</context>
<context>
    <name>dice/activation</name>
    <message>
        <source>Every model is unhurt, sees the target and attacks it.</source>
        <translation>Minden modell sértetlen, látja a célpontot, és megtámadja.</translation>
    </message>
    <message>
        <source>{model} is not in play yet.</source>
        <translation>{model} még nincs játékban.</translation>
    </message>
    <message>
        <source>The target’s models fall in this order: {models}.</source>
        <translation>A célpont modelljei ebben a sorrendben esnek el: {models}.</translation>
    </message>
    <message>
        <source>Each model is attacked until it falls, and damage beyond that is lost.</source>
        <translation>Minden modellt addig támadnak, amíg el nem esik; a fölös sebzés elvész.</translation>
    </message>
    <message>
        <source>A unit whose size the data lacks is taken as one model.</source>
        <translation>Ha egy egység mérete hiányzik az adatokból, egy modellnek számít.</translation>
    </message>
    <message>
        <source>{weapon} in melee</source>
        <translation>{weapon} közelharcban</translation>
    </message>
</context>
<context>
    <name>dice/effects</name>
    <message>
        <source>In odds.yaml, {rule} cannot be read: {why}.</source>
        <translation>Az odds.yaml fájlban {rule} nem olvasható: {why}.</translation>
    </message>
    <message>
        <source>In odds.yaml, {rule} adds to {dial}, which is none of these: {dials}.</source>
        <translation>Az odds.yaml fájlban {rule} ezt növeli: {dial}, de csak ezek léteznek: {dials}.</translation>
    </message>
</context>
<context>
    <name>dice/fighters</name>
    <message>
        <source>{name} has no {stat} that the odds can work with.</source>
        <translation>{name}: nincs olyan {stat} értéke, amellyel számolni lehet.</translation>
    </message>
    <message>
        <source>Data of {name} that is not evaluated</source>
        <translation>{name} ki nem értékelt adatai</translation>
    </message>
</context>
<context>
    <name>dice/fighting_units</name>
    <message>
        <source>The target is a stand-in with {stats} and no rules.</source>
        <translation>A célpont szabályok nélküli minta, ezekkel az értékekkel: {stats}.</translation>
    </message>
</context>
<context>
    <name>dice/games</name>
    <message>
        <source>There are no odds for {game}.</source>
        <translation>Ehhez a játékhoz nincs esélyszámítás: {game}.</translation>
    </message>
</context>
<context>
    <name>dice/hit_wound_rend/model</name>
    <message>
        <source>Save</source>
        <translation>Mentődobás</translation>
    </message>
    <message>
        <source>Ward</source>
        <translation>Oltalom</translation>
    </message>
    <message>
        <source>To save</source>
        <translation>Mentődobás</translation>
    </message>
    <message>
        <source>Charged</source>
        <translation>Rohamozott</translation>
    </message>
    <message>
        <source>Target charged</source>
        <translation>A célpont rohamozott</translation>
    </message>
    <message>
        <source>The unit shoots, and then fights the same target.</source>
        <translation>Az egység lő, majd ugyanazzal a célponttal közelharcol.</translation>
    </message>
    <message>
        <source>Ward ({roll}+)</source>
        <translation>Oltalom ({roll}+)</translation>
    </message>
    <message>
        <source>no model is one</source>
        <translation>egyik modell sem az</translation>
    </message>
</context>
<context>
    <name>dice/hit_wound_save/model</name>
    <message>
        <source>None</source>
        <translation>Nincs</translation>
    </message>
    <message>
        <source>Ones</source>
        <translation>Egyesek</translation>
    </message>
    <message>
        <source>Failed rolls</source>
        <translation>Sikertelen dobások</translation>
    </message>
    <message>
        <source>Re-roll hits</source>
        <translation>Találat újradobása</translation>
    </message>
    <message>
        <source>Re-roll wounds</source>
        <translation>Sebzés újradobása</translation>
    </message>
    <message>
        <source>Within half range</source>
        <translation>Fél hatótávon belül</translation>
    </message>
    <message>
        <source>Stood still</source>
        <translation>Nem mozgott</translation>
    </message>
</context>
<context>
    <name>dice/hit_wound_save/weapon_choice</name>
    <message>
        <source>Where a model must choose a weapon or a profile, it takes what hurts most.</source>
        <translation>Ha egy modellnek fegyvert vagy profilt kell választania, a legtöbbet sebzőt választja.</translation>
    </message>
    <message>
        <source>{weapon} has not been fired yet.</source>
        <translation>{weapon} még nem lőtt.</translation>
    </message>
</context>
<context>
    <name>dice/loadouts</name>
    <message>
        <source>{name} has too many loadouts to rank.</source>
        <translation>{name}: túl sokféle felszerelése van a rangsoroláshoz.</translation>
    </message>
</context>
<context>
    <name>dice/matchup</name>
    <message>
        <source>“{name}” has no units to match.</source>
        <translation>„{name}” nem tartalmaz összemérhető egységet.</translation>
    </message>
    <message>
        <source>The two lists are for different games.</source>
        <translation>A két lista más-más játékhoz készült.</translation>
    </message>
    <message>
        <source>These lists have too many units to match.</source>
        <translation>Ezekben a listákban túl sok az egység az összeméréshez.</translation>
    </message>
    <message>
        <source>That is at {inches}″. At the best range it is {most}.</source>
        <translation>Ez {inches}″ távolságra érvényes. A legjobb távolságról {most}.</translation>
    </message>
    <message>
        <source>That is without the bonuses for half range, which make it {most}. Set a range, or tick “Within half range”.</source>
        <translation>Ez a fél hatótáv bónuszai nélkül értendő; velük {most}. Adj meg távolságot, vagy jelöld be: „Fél hatótávon belül”.</translation>
    </message>
    <message>
        <source>That is as if every weapon reached. At the best range it is {most}.</source>
        <translation>Ez úgy értendő, mintha minden fegyver elérné a célt. A legjobb távolságról {most}.</translation>
    </message>
</context>
<context>
    <name>dice/model</name>
    <message>
        <source>A typed target has no rules or keywords.</source>
        <translation>A beírt célpontnak nincsenek szabályai és kulcsszavai.</translation>
    </message>
    <message>
        <source>The unit’s other models</source>
        <translation>Az egység többi modellje</translation>
    </message>
    <message numerus="yes">
        <source>the missing rules of {n} units</source>
        <extracomment>For one: the missing rules of {n} unit</extracomment>
        <translation>
            <numerusform>{n} egység hiányzó szabályai</numerusform>
        </translation>
    </message>
    <message>
        <source>All the attacks go at one model.</source>
        <translation>Minden támadás egy modellre irányul.</translation>
    </message>
    <message>
        <source>That is too many dice to work out.</source>
        <translation>Ennyi kockával nem lehet számolni.</translation>
    </message>
</context>
<context>
    <name>dice/named_units</name>
    <message>
        <source>{unit} cannot also take “{name}”.</source>
        <translation>{unit} ezt már nem kaphatja meg: „{name}”.</translation>
    </message>
    <message>
        <source>{unit} cannot take “{name}”.</source>
        <translation>{unit} nem kaphatja meg ezt: „{name}”.</translation>
    </message>
    <message>
        <source>{unit} has no weapons. Name some with --with.</source>
        <translation>{unit} fegyvertelen. Adj meg fegyvert a --with kapcsolóval.</translation>
    </message>
    <message>
        <source>{unit} cannot attack with “{weapon}”.</source>
        <translation>{unit} nem támadhat ezzel: „{weapon}”.</translation>
    </message>
</context>
<context>
    <name>dice/rule_totals</name>
    <message>
        <source>depends on missing data</source>
        <translation>hiányzó adattól függ</translation>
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
        <translation>az adatokból hiányzó szabályok</translation>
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
        <translation>Arc a készletben</translation>
    </message>
    <message>
        <source>Channeler is charged</source>
        <translation>A csatornázó fel van töltve</translation>
    </message>
    <message>
        <source>Arc on the target</source>
        <translation>Arc a célponton</translation>
    </message>
    <message>
        <source>Friends near the attacker</source>
        <translation>Társak a támadó mellett</translation>
    </message>
    <message>
        <source>Friends near the target</source>
        <translation>Társak a célpont mellett</translation>
    </message>
    <message>
        <source>Target is corroded</source>
        <translation>A célpont korrodált</translation>
    </message>
    <message>
        <source>Attacker is on fire</source>
        <translation>A támadó ég</translation>
    </message>
    <message>
        <source>No card is played.</source>
        <translation>Kártyát senki sem játszik ki.</translation>
    </message>
    <message>
        <source>A warrior attacks once, with its best weapon against this target.</source>
        <translation>Egy harcos egyszer támad, a célpont ellen legjobb fegyverével.</translation>
    </message>
    <message>
        <source>A model that may attack with each of its weapons does so.</source>
        <translation>Amelyik modell minden fegyverével támadhat, az így is tesz.</translation>
    </message>
    <message>
        <source>too many Maneuvers</source>
        <translation>túl sok manőver</translation>
    </message>
    <message>
        <source>needs Arc</source>
        <translation>Arc kell hozzá</translation>
    </message>
</context>
<context>
    <name>dice/switches</name>
    <message>
        <source>Range</source>
        <translation>Távolság</translation>
    </message>
    <message>
        <source>Near enough</source>
        <translation>Elég közel</translation>
    </message>
    <message>
        <source>Weapons attacking</source>
        <translation>Támadó fegyverek</translation>
    </message>
    <message>
        <source>In cover</source>
        <translation>Fedezékben</translation>
    </message>
    <message>
        <source>Models in the target</source>
        <translation>Modellek a célpontban</translation>
    </message>
    <message>
        <source>To hit</source>
        <translation>Találati dobás</translation>
    </message>
    <message>
        <source>To wound</source>
        <translation>Sebzésdobás</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Mind</translation>
    </message>
    <message>
        <source>Shooting</source>
        <translation>Lövés</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>Támadások</translation>
    </message>
</context>
<context>
    <name>dice/targets</name>
    <message>
        <source>{name} has no stats to attack.</source>
        <translation>{name}: nincsenek támadható értékei.</translation>
    </message>
    <message>
        <source>{game} has no faction called “{name}”.</source>
        <translation>{game}: nincs „{name}” nevű frakció.</translation>
    </message>
    <message>
        <source>{game} has no unit called “{name}”.</source>
        <translation>{game}: nincs „{name}” nevű egység.</translation>
    </message>
    <message>
        <source>Typed stats</source>
        <translation>Beírt értékek</translation>
    </message>
    <message>
        <source>No {stat} was typed, so it is taken as 1.</source>
        <translation>{stat} nincs beírva, ezért 1-nek számít.</translation>
    </message>
    <message>
        <source>The target needs {stat} from {low} to {high}.</source>
        <translation>A célpontnak {low} és {high} közötti {stat} érték kell.</translation>
    </message>
</context>
<context>
    <name>dice/two_d6/model</name>
    <message>
        <source>Boosted attack</source>
        <translation>Boostolt támadás</translation>
    </message>
    <message>
        <source>Boosted damage</source>
        <translation>Boostolt sebzés</translation>
    </message>
    <message>
        <source>Concealed</source>
        <translation>Takarásban</translation>
    </message>
    <message>
        <source>A typed target is living, has no rules, and is small enough to take cover.</source>
        <translation>A beírt célpont élő, nincsenek szabályai, és elég kicsi ahhoz, hogy fedezékbe álljon.</translation>
    </message>
    <message>
        <source>Whether it may both fight and shoot</source>
        <translation>Hogy harcolhat-e és lőhet-e egyszerre</translation>
    </message>
    <message>
        <source>Only initial attacks are made: none is bought, and no spell is cast.</source>
        <translation>Csak az alaptámadások számítanak: nincs vásárolt támadás és varázslat.</translation>
    </message>
    <message>
        <source>A model that must either shoot or fight does what hurts more.</source>
        <translation>Ha egy modell vagy lőhet, vagy közelharcolhat, azt teszi, ami többet sebez.</translation>
    </message>
    <message>
        <source>Focus or fury spent against damage</source>
        <translation>Fókusz vagy düh a sebzés ellen</translation>
    </message>
    <message>
        <source>Crippled systems</source>
        <translation>Megbénult rendszerek</translation>
    </message>
    <message>
        <source>The target is on its feet.</source>
        <translation>A célpont talpon van.</translation>
    </message>
    <message>
        <source>The shot is not aimed, and the target is on its feet, level and unengaged.</source>
        <translation>A lövés nem célzott, a célpont pedig talpon van, azonos magasságban, és nincs közelharcban.</translation>
    </message>
    <message>
        <source>Blast damage to other models</source>
        <translation>Robbanássebzés más modelleken</translation>
    </message>
    <message>
        <source>Other models under the spray</source>
        <translation>Más modellek a szórás útjában</translation>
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
        <translation>A célpont hatótávon kívül van.</translation>
    </message>
    <message>
        <source>The odds cannot be worked out.</source>
        <translation>Az esélyek nem számíthatók ki.</translation>
    </message>
    <message>
        <source>Hits {hit}</source>
        <translation>Talál: {hit}</translation>
    </message>
    <message>
        <source>Hits {hit} · {mean} damage on average</source>
        <translation>Talál: {hit} · átlagsebzés: {mean}</translation>
    </message>
    <message>
        <source>Hits {hit} · mean damage {mean} · destroys one {destroy}, all {every}</source>
        <translation>Talál: {hit} · átlagsebzés: {mean} · egyet megöl: {destroy}, mindet: {every}</translation>
    </message>
    <message>
        <source>Hits {hit} · mean damage {mean} · destroys one {destroy}</source>
        <translation>Talál: {hit} · átlagsebzés: {mean} · egyet megöl: {destroy}</translation>
    </message>
    <message>
        <source>Hits {hit} · {mean} damage on average · destroys {destroy}</source>
        <translation>Talál: {hit} · átlagsebzés: {mean} · megöli: {destroy}</translation>
    </message>
    <message>
        <source>On average: attacks {attacks}, damage after overkill {dealt}, models destroyed {slain}</source>
        <translation>Átlagosan {attacks} támadás, {dealt} sebzés a felesleg nélkül, {slain} elpusztított modell</translation>
    </message>
    <message>
        <source>Damage by weapon: {weapons}</source>
        <translation>Sebzés fegyverenként: {weapons}</translation>
    </message>
    <message>
        <source>No weapon reaches the target.</source>
        <translation>Egy fegyver sem éri el a célpontot.</translation>
    </message>
    <message>
        <source>{damage} of {health} health on average · destroys the unit {chance}</source>
        <translation>Átlagosan {damage} sebzés {health} életerőből · megöli az egységet: {chance}</translation>
    </message>
    <message>
        <source>Mean damage of one activation after overkill, and the chance to destroy the whole unit. –: no weapon reaches. ?: the data lacks a figure.</source>
        <translation>Egy aktiválás átlagsebzése a felesleg nélkül, és az egész egység elpusztításának esélye. –: egy fegyver sem ér el odáig. ?: hiányzik egy érték az adatokból.</translation>
    </message>
    <message>
        <source>Every model attacks, with its best choice of weapons. Optional rules, the help of other units, and abilities that the odds do not know are not counted.</source>
        <translation>Minden modell a legjobb fegyvereivel támad. A választható szabályok, más egységek segítsége és az esélyszámítás által nem ismert képességek nem számítanak.</translation>
    </message>
    <message>
        <source>health</source>
        <translation>életerő</translation>
    </message>
    <message>
        <source>stats</source>
        <translation>értékek</translation>
    </message>
    <message>
        <source>base size</source>
        <translation>talpméret</translation>
    </message>
    <message>
        <source>weapons</source>
        <translation>fegyverek</translation>
    </message>
    <message>
        <source>blast POW</source>
        <translation>robbanási POW</translation>
    </message>
    <message>
        <source>some rules of {names}</source>
        <translation>{names} egyes szabályai</translation>
    </message>
    <message>
        <source>Missing from the data: {what}</source>
        <translation>Hiányzik az adatokból: {what}</translation>
    </message>
    <message>
        <source>Not counted, from the rest of the list: {rules}</source>
        <translation>Nincs beszámítva a lista többi részéből: {rules}</translation>
    </message>
    <message>
        <source>Not counted: {rules}</source>
        <translation>Nincs beszámítva: {rules}</translation>
    </message>
    <message>
        <source>Counted: {rules}</source>
        <translation>Beszámítva: {rules}</translation>
    </message>
    <message>
        <source>{switch}: {choice}</source>
        <translation>{switch}: {choice}</translation>
    </message>
    <message>
        <source>{switch} {number}</source>
        <translation>{switch}: {number}</translation>
    </message>
</context>
<context>
    <name>engine/wording</name>
    <message>
        <source>This list is pinned to data version {pinned}, which is not installed. It was checked with {version}. Install that version, or remove the pin.</source>
        <translation>A lista olyan adatverzióhoz van rögzítve, amely nincs telepítve: {pinned}. Az ellenőrzés ezzel készült: {version}. Telepítsd a rögzített verziót, vagy oldd fel a rögzítést.</translation>
    </message>
    <message>
        <source>{name} is banned at this event, under “{ban}”.</source>
        <translation>{name} tiltott ezen a versenyen, e tiltás alapján: „{ban}”.</translation>
    </message>
    <message>
        <source>{name} is banned at this event.</source>
        <translation>{name} tiltott ezen a versenyen.</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formátum</translation>
    </message>
    <message>
        <source>{setting} is not as the event’s terms set it. Ctrl+E, then OK, puts it right.</source>
        <translation>{setting}: eltér a versenykiírástól. A Ctrl+E, majd az OK helyreállítja.</translation>
    </message>
    <message>
        <source>{problem} That is because of {choice}.</source>
        <translation>{problem} Ennek oka: {choice}.</translation>
    </message>
    <message>
        <source>{problem} It takes {choice} to change that.</source>
        <translation>{problem} Ezen ez változtat: {choice}.</translation>
    </message>
    <message>
        <source>There is still room for {amount}.</source>
        <translation>Még belefér {amount}.</translation>
    </message>
    <message>
        <source>{slot} is still to be chosen.</source>
        <translation>Még ki kell választani: {slot}.</translation>
    </message>
    <message>
        <source>{place} needs a choice for {slot}.</source>
        <translation>{place}: „{slot}” még nincs kiválasztva.</translation>
    </message>
    <message>
        <source>The list</source>
        <translation>Lista</translation>
    </message>
    <message>
        <source>{place} has {have}; it may have none.</source>
        <translation>{place}: {have} van, de egy sem lehet.</translation>
    </message>
    <message>
        <source>{place} has {have}; it may have at most {max}.</source>
        <translation>{place}: {have} van, de legfeljebb {max} lehet.</translation>
    </message>
    <message>
        <source>{place} has {have}; it needs at least {min}.</source>
        <translation>{place}: {have} van, de legalább {min} kell.</translation>
    </message>
    <message>
        <source>{place} has {have}; it needs {min}.</source>
        <translation>{place}: {have} van, de pontosan {min} kell.</translation>
    </message>
    <message>
        <source>{place} has {have}; it needs {min} to {max}.</source>
        <translation>{place}: {have} van, de {min}–{max} kell.</translation>
    </message>
    <message>
        <source>banned</source>
        <translation>tiltott</translation>
    </message>
    <message>
        <source>not with {choice}</source>
        <translation>kizárja: {choice}</translation>
    </message>
    <message>
        <source>needs {choice}</source>
        <translation>kell hozzá: {choice}</translation>
    </message>
    <message>
        <source>not allowed</source>
        <translation>nem választható</translation>
    </message>
    <message>
        <source>needs other units</source>
        <translation>más is kell</translation>
    </message>
    <message>
        <source>{amount} over</source>
        <translation>{amount} többlet</translation>
    </message>
    <message>
        <source>taken</source>
        <translation>már megvan</translation>
    </message>
    <message>
        <source>{have} of {max} taken</source>
        <translation>{have}/{max} megvan</translation>
    </message>
    <message>
        <source>With this: {problem}</source>
        <translation>Ezzel együtt – {problem}</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Hiba</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message numerus="yes">
        <source>{construct} is not evaluated. The data has it {n} times, as in {example}.</source>
        <extracomment>For one: {construct} is not evaluated. The data has it {n} time, in {example}.</extracomment>
        <translation>
            <numerusform>{construct} nincs kiértékelve. Az adatokban {n} helyen szerepel, például itt: {example}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}: {message}</source>
        <translation>{name}: {message}</translation>
    </message>
    <message>
        <source>{name} has a rule that was not checked ({construct}). Check it yourself.</source>
        <translation>{name}: egy szabálya nincs ellenőrizve ({construct}). Ellenőrizd magad.</translation>
    </message>
    <message>
        <source>The data has no price for {name}. Fill it in from its card.</source>
        <translation>{name} ára hiányzik az adatokból. Töltsd ki a kártyája alapján.</translation>
    </message>
    <message>
        <source>The data has no allowance for {name}. Fill it in from its card.</source>
        <translation>{name} darabkorlátja hiányzik az adatokból. Töltsd ki a kártyája alapján.</translation>
    </message>
    <message>
        <source>{name} is attached to too many; it may have at most {max}.</source>
        <translation>{name} túl sok helyre van csatolva; legfeljebb {max} lehet.</translation>
    </message>
    <message>
        <source>{name} is attached to a unit that its own rules do not name. Check it yourself.</source>
        <translation>{name} olyan egységhez van csatolva, amelyet a saját szabályai nem említenek. Ellenőrizd magad.</translation>
    </message>
    <message>
        <source>Check yourself that {name} may have all of {leaders}.</source>
        <translation>Ellenőrizd magad, hogy {name} megkaphatja-e mindet: {leaders}.</translation>
    </message>
    <message>
        <source>{name} has too many leaders: {leaders}.</source>
        <translation>{name} túl sok vezetőt kapott: {leaders}.</translation>
    </message>
    <message>
        <source>{name} is attached to something that is gone or cannot take it.</source>
        <translation>{name} olyasmihez van csatolva, ami már nincs meg, vagy nem fogadhatja.</translation>
    </message>
    <message>
        <source>{name} has nothing to be attached to.</source>
        <translation>{name}: nincs mihez csatolni.</translation>
    </message>
    <message>
        <source>{name} is not attached to anything yet.</source>
        <translation>{name} még nincs semmihez csatolva.</translation>
    </message>
    <message>
        <source>{name} is ruled out by {choice}.</source>
        <translation>{name} nem választható, mert kizárja: {choice}.</translation>
    </message>
    <message>
        <source>{name} needs another choice that grants it.</source>
        <translation>{name} csak egy másik, ezt lehetővé tevő választással érhető el.</translation>
    </message>
    <message>
        <source>{name} needs {choice}.</source>
        <translation>{name} csak ezzel együtt választható: {choice}.</translation>
    </message>
    <message>
        <source>{others} or {last}</source>
        <translation>{others} vagy {last}</translation>
    </message>
    <message>
        <source>{others} and {last}</source>
        <translation>{others} és {last}</translation>
    </message>
    <message>
        <source>“{name}” is not in this game’s data. It stays in the list.</source>
        <translation>„{name}” nem szerepel a játék adataiban. A listában marad.</translation>
    </message>
    <message>
        <source>A list of this game may have only one force.</source>
        <translation>Ebben a játékban egy listában csak egy sereg lehet.</translation>
    </message>
    <message>
        <source>{place} cannot take {name}.</source>
        <translation>{place} nem kaphatja meg ezt: {name}.</translation>
    </message>
    <message>
        <source>{name} is not available to this faction.</source>
        <translation>{name} nem érhető el ennek a frakciónak.</translation>
    </message>
    <message>
        <source>The {deck}</source>
        <translation>{deck}</translation>
    </message>
    <message>
        <source>{n} attached</source>
        <translation>{n} csatolt</translation>
    </message>
    <message>
        <source>{cost} in {things}</source>
        <translation>{cost} ({things})</translation>
    </message>
    <message>
        <source>{things} under “{slot}”</source>
        <translation>„{slot}” alatt {things}</translation>
    </message>
    <message numerus="yes">
        <source>{n} choices for {slot}</source>
        <extracomment>For one: {n} choice for {slot}</extracomment>
        <translation>
            <numerusform>{n} választás ({slot})</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>errors</name>
    <message>
        <source>No such file or directory</source>
        <translation>nincs ilyen fájl vagy mappa</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>nincs hozzá jogosultság</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>ez egy mappa</translation>
    </message>
    <message>
        <source>Not a directory</source>
        <translation>ez nem mappa</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>a lemez megtelt</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>a lemez írásvédett</translation>
    </message>
</context>
<context>
    <name>events/arrivals</name>
    <message>
        <source>This paste is over {size} MB. Paste it in parts.</source>
        <translation>A beillesztett szöveg több mint {size} MB. Illeszd be részletekben.</translation>
    </message>
    <message>
        <source>An event takes at most {most} lists at once.</source>
        <translation>Egy verseny egyszerre legfeljebb {most} listát fogad.</translation>
    </message>
    <message>
        <source>This is not a list: it does not hold text.</source>
        <translation>Ez nem lista: nem szöveget tartalmaz.</translation>
    </message>
    <message>
        <source>This is over {size} MB, too large for a list.</source>
        <translation>Ez több mint {size} MB, listának túl nagy.</translation>
    </message>
    <message>
        <source>This is empty, so there is no list to read.</source>
        <translation>Ez üres, így nincs beolvasható lista.</translation>
    </message>
</context>
<context>
    <name>events/entries</name>
    <message>
        <source>Accepted by hand</source>
        <translation>Kézzel elfogadva</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>Nem olvasható</translation>
    </message>
    <message>
        <source>“{line}” was not read as part of the list.</source>
        <translation>Ez a sor nem lett a lista része: „{line}”.</translation>
    </message>
    <message>
        <source>Accepted by the organiser: {reason}</source>
        <translation>A szervező elfogadta: {reason}</translation>
    </message>
    <message>
        <source>It has a new problem since you accepted it: {reason}</source>
        <translation>Új hibája van, amióta elfogadtad: {reason}</translation>
    </message>
    <message>
        <source>One of the two versions is no list of this game, so they cannot be compared.</source>
        <translation>A két változat egyike nem e játék listája, ezért nem hasonlíthatók össze.</translation>
    </message>
    <message>
        <source>The faction was {old}.</source>
        <translation>A frakció korábban {old} volt.</translation>
    </message>
    <message>
        <source>Changed {name}: {how}</source>
        <translation>{name} módosult: {how}</translation>
    </message>
    <message>
        <source>Removed {name}</source>
        <translation>{name} kikerült</translation>
    </message>
    <message>
        <source>Added {name}</source>
        <translation>{name} bekerült</translation>
    </message>
</context>
<context>
    <name>events/event</name>
    <message>
        <source>Unnamed player</source>
        <translation>Névtelen játékos</translation>
    </message>
    <message numerus="yes">
        <source>This player has more than the {n} lists that the event allows.</source>
        <extracomment>For one: This player has more than the {n} list that the event allows.</extracomment>
        <translation>
            <numerusform>Ennek a játékosnak több listája van, pedig a verseny csak {n} listát enged.</numerusform>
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
        <translation>Ez nem versenyfájl: nincs benne „name”, „game” vagy hasonló kulcs.</translation>
    </message>
    <message>
        <source>This event does not say which game it is for. Add a “game:” line.</source>
        <translation>Ez a verseny nem nevezi meg a játékát. Adj hozzá egy „game:” sort.</translation>
    </message>
    <message>
        <source>The key “{key}” was not read. Did you mean “{other}”?</source>
        <translation>Ez a kulcs nem lett beolvasva: „{key}”. Erre gondoltál: „{other}”?</translation>
    </message>
    <message>
        <source>An event has no key “{key}”. Remove it, or put # before it.</source>
        <translation>Versenyben nem lehet ilyen kulcs: „{key}”. Töröld, vagy írj elé # jelet.</translation>
    </message>
</context>
<context>
    <name>events/judging</name>
    <message>
        <source>No list for {game} was found in this.</source>
        <translation>Ebben nem található lista ehhez a játékhoz: {game}.</translation>
    </message>
    <message>
        <source>This list is for {theirs}, but the event is for {ours}.</source>
        <translation>A lista játéka {theirs}, a versenyé viszont {ours}.</translation>
    </message>
</context>
<context>
    <name>events/reports</name>
    <message>
        <source>Lists of each faction</source>
        <translation>Listák frakciónként</translation>
    </message>
    <message>
        <source>Units in the most lists</source>
        <translation>A legtöbb listában szereplő egységek</translation>
    </message>
    <message>
        <source>{n} unreadable</source>
        <translation>{n} olvashatatlan</translation>
    </message>
    <message>
        <source>{n} not legal</source>
        <translation>{n} nem szabályos</translation>
    </message>
    <message>
        <source>{n} unconfirmed</source>
        <translation>{n} nincs megerősítve</translation>
    </message>
    <message>
        <source>{n} accepted by hand</source>
        <translation>{n} kézzel elfogadva</translation>
    </message>
    <message>
        <source>{n} legal</source>
        <translation>{n} szabályos</translation>
    </message>
    <message numerus="yes">
        <source>{n} players</source>
        <extracomment>For one: {n} player</extracomment>
        <translation>
            <numerusform>{n} játékos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} more lists are still to be sent.</source>
        <extracomment>For one: {n} more list is still to be sent.</extracomment>
        <translation>
            <numerusform>Még {n} listát be kell küldeni.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your list could not be read. Please send it again.</source>
        <translation>A listád nem olvasható. Kérlek, küldd el újra.</translation>
    </message>
    <message>
        <source>Your list is not legal yet. Please fix this and send it again:</source>
        <translation>A listád még nem szabályos. Kérlek, javítsd ezeket, és küldd el újra:</translation>
    </message>
    <message>
        <source>Your list could not be confirmed. Please look at this:</source>
        <translation>A listádat nem sikerült megerősíteni. Kérlek, nézd meg ezeket:</translation>
    </message>
    <message>
        <source>Your list is accepted: {reason}</source>
        <translation>A listádat elfogadtuk: {reason}</translation>
    </message>
    <message>
        <source>Your list is legal. There is nothing to fix.</source>
        <translation>A listád szabályos. Nincs mit javítani.</translation>
    </message>
    <message numerus="yes">
        <source>{n} new entries.</source>
        <extracomment>For one: {n} new entry.</extracomment>
        <translation>
            <numerusform>{n} új nevezés.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} lists were here already.</source>
        <extracomment>For one: {n} list was here already.</extracomment>
        <translation>
            <numerusform>{n} lista már megvolt.</numerusform>
        </translation>
    </message>
    <message>
        <source>{player}’s new file cannot be read, so the earlier list still counts.</source>
        <translation>{player} új fájlja nem olvasható, ezért továbbra is a korábbi lista számít.</translation>
    </message>
    <message>
        <source>No list was found in that.</source>
        <translation>Ebben nem volt lista.</translation>
    </message>
    <message>
        <source>Several folders hold a list called “{file}”, so each folder counts as a player: {players}. If these are not players, rename them.</source>
        <translation>Több mappában is van „{file}” nevű lista, ezért minden mappa külön játékosnak számít: {players}. Ha ezek nem játékosok, nevezd át őket.</translation>
    </message>
    <message>
        <source>{player}’s list of {new} replaced one of {old}: check that it is the same player.</source>
        <translation>{player} listája ({new}) más frakciójú listát ({old}) váltott fel: ellenőrizd, hogy ugyanaz a játékos-e.</translation>
    </message>
    <message>
        <source>{new} replaced {old}: check that it is the same player.</source>
        <translation>{new} lépett {old} helyére: ellenőrizd, hogy ugyanaz-e a játékos.</translation>
    </message>
    <message>
        <source>{player}’s list replaced an earlier one.</source>
        <translation>{player} listája felváltott egy korábbit.</translation>
    </message>
</context>
<context>
    <name>events/terms</name>
    <message>
        <source>{game} has no option “{name}”.</source>
        <translation>{game} nem ismer ilyen opciót: „{name}”.</translation>
    </message>
    <message>
        <source>The event sets a limit, but {format} has none.</source>
        <translation>A verseny korlátot szab meg, de ebben a formátumban nincs korlát: {format}.</translation>
    </message>
    <message>
        <source>Banned: {names}.</source>
        <translation>Tiltott: {names}.</translation>
    </message>
    <message numerus="yes">
        <source>{n} lists for each player.</source>
        <extracomment>For one: {n} list for each player.</extracomment>
        <translation>
            <numerusform>Játékosonként {n} lista.</numerusform>
        </translation>
    </message>
    <message>
        <source>Data version {version}</source>
        <translation>Adatverzió: {version}</translation>
    </message>
    <message>
        <source>The event’s “{name}” is none of: {names}.</source>
        <translation>A versenyben megadott „{name}” nincs ezek között: {names}.</translation>
    </message>
</context>
<context>
    <name>exchange/account</name>
    <message>
        <source>More than {most} lines of this are no part of a list.</source>
        <translation>Ebből több mint {most} sor nem része listának.</translation>
    </message>
</context>
<context>
    <name>exchange/data_changes</name>
    <message>
        <source>{old}: now called {new}</source>
        <translation>{old}: új neve {new}</translation>
    </message>
    <message>
        <source>{name}: {old} → {new} {cost}</source>
        <translation>{name}: {old} → {new} {cost}</translation>
    </message>
    <message>
        <source>{name}: no longer offered</source>
        <translation>{name}: már nem választható</translation>
    </message>
</context>
<context>
    <name>exchange/export/event_text/choosing</name>
    <message>
        <source>{game} has no such form of text. Use plain text instead.</source>
        <translation>{game} nem ismer ilyen szövegformát. Használj inkább egyszerű szöveget.</translation>
    </message>
</context>
<context>
    <name>exchange/export/event_text/regiments</name>
    <message>
        <source>The app’s text has no place for {force}. Share this list as plain text.</source>
        <translation>Az app szövegében ennek nincs helye: {force}. Oszd meg a listát egyszerű szövegként.</translation>
    </message>
</context>
<context>
    <name>exchange/export/outline</name>
    <message>
        <source>Other</source>
        <translation>Egyéb</translation>
    </message>
</context>
<context>
    <name>exchange/formats/listfile</name>
    <message>
        <source>This is not a list file: it has no keys such as “game” and “force”.</source>
        <translation>Ez nem listafájl: nincsenek benne olyan kulcsok, mint a „game” és a „force”.</translation>
    </message>
    <message>
        <source>This list is in format {version}, from a newer Listbuilder; this one reads format {known}. Update Listbuilder to open it.</source>
        <translation>A lista újabb Listbuilderből való (formátuma: {version}, az itt olvasható: {known}). A megnyitásához frissítsd a Listbuildert.</translation>
    </message>
</context>
<context>
    <name>exchange/formats/pdf</name>
    <message>
        <source>This PDF is damaged, locked or too large inside to be read.</source>
        <translation>Ez a PDF sérült, zárolt, vagy a tartalma túl nagy a beolvasáshoz.</translation>
    </message>
    <message>
        <source>This PDF carries no list. Only one that Listbuilder saved does, not a reprint.</source>
        <translation>Ebben a PDF-ben nincs lista. Csak a Listbuilder által mentettben van, az újranyomtatottban nincs.</translation>
    </message>
</context>
<context>
    <name>exchange/formats/registry</name>
    <message>
        <source>List file</source>
        <translation>Listafájl</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>Egyszerű szöveg</translation>
    </message>
    <message>
        <source>Text from an Age of Sigmar app</source>
        <translation>Szöveg egy Age of Sigmar appból</translation>
    </message>
    <message>
        <source>Text from Old World Builder</source>
        <translation>Szöveg az Old World Builderből</translation>
    </message>
    <message>
        <source>Text from the publisher’s app</source>
        <translation>Szöveg a kiadó alkalmazásából</translation>
    </message>
    <message>
        <source>Share code</source>
        <translation>Megosztási kód</translation>
    </message>
    <message>
        <source>Text from the Warhammer app or New Recruit</source>
        <translation>Szöveg a Warhammer alkalmazásból vagy a New Recruitból</translation>
    </message>
    <message>
        <source>Typed list</source>
        <translation>Begépelt lista</translation>
    </message>
    <message>
        <source>BattleScribe or New Recruit roster</source>
        <translation>BattleScribe- vagy New Recruit-lista</translation>
    </message>
    <message>
        <source>This holds more than {most} lists.</source>
        <translation>Ebben több mint {most} lista van.</translation>
    </message>
    <message>
        <source>This is not a list file, a share code or list text that Listbuilder reads.</source>
        <translation>Ez nem listafájl, megosztási kód vagy olyan listaszöveg, amelyet a Listbuilder ismer.</translation>
    </message>
    <message>
        <source>This has more than {most} lines.</source>
        <translation>Ebben több mint {most} sor van.</translation>
    </message>
</context>
<context>
    <name>exchange/formats/rosz/own_keys</name>
    <message>
        <source>This roster is damaged: {reason}</source>
        <translation>Ez a seregfájl sérült: {reason}</translation>
    </message>
</context>
<context>
    <name>exchange/formats/rosz/reading</name>
    <message>
        <source>“{name}” has the number {number}, so it was left out.</source>
        <translation>„{name}” darabszáma {number}, ezért kimaradt.</translation>
    </message>
</context>
<context>
    <name>exchange/formats/rosz/saved</name>
    <message>
        <source>The roster</source>
        <translation>A seregfájl</translation>
    </message>
    <message>
        <source>This is not a roster. If it is a game’s data, install it instead.</source>
        <translation>Ez nem seregfájl. Ha egy játék adata, akkor inkább telepítsd.</translation>
    </message>
    <message>
        <source>This roster is in BattleScribe’s format {version}; only format 2 can be read.</source>
        <translation>A seregfájl BattleScribe-formátuma {version}, de csak a 2-es olvasható.</translation>
    </message>
    <message>
        <source>This roster has no force in it.</source>
        <translation>Ebben a seregfájlban nincs sereg.</translation>
    </message>
</context>
<context>
    <name>exchange/formats/share_code</name>
    <message>
        <source>This list is too large for a code. Send it as a list file.</source>
        <translation>Ez a lista túl nagy egy kódhoz. Küldd el listafájlként.</translation>
    </message>
    <message>
        <source>This code is in format {version}, from a newer Listbuilder. Update Listbuilder to open it.</source>
        <translation>A kód újabb Listbuilderből való (formátuma: {version}). A megnyitásához frissítsd a Listbuildert.</translation>
    </message>
    <message>
        <source>This code unpacks to more than any list can be.</source>
        <translation>Ez a kód kibontva nagyobb, mint amekkora egy lista lehet.</translation>
    </message>
    <message>
        <source>This code is cut short or mistyped. Copy all of it again.</source>
        <translation>A kód csonka vagy el van írva. Másold ki újra az egészet.</translation>
    </message>
</context>
<context>
    <name>exchange/formats/text/old_world</name>
    <message>
        <source>This looks like a list from Old World Builder, but no installed game has its army. Install or update that game’s data, then try again.</source>
        <translation>Ez Old World Builder-listának látszik, de egyik telepített játékban sincs meg a serege. Telepítsd vagy frissítsd a játék adatait, és próbáld újra.</translation>
    </message>
</context>
<context>
    <name>exchange/formats/text/plain/reading</name>
    <message>
        <source>This list does not name its faction. Add a “faction:” line.</source>
        <translation>A lista nem nevezi meg a frakcióját. Írj bele egy „faction:” sort.</translation>
    </message>
</context>
<context>
    <name>exchange/formats/text/sigmar</name>
    <message>
        <source>This looks like an Age of Sigmar list, but no installed game has its army. Install or update that game’s data, then try again.</source>
        <translation>Ez Age of Sigmar-listának látszik, de egyik telepített játékban sincs meg a serege. Telepítsd vagy frissítsd a játék adatait, és próbáld újra.</translation>
    </message>
</context>
<context>
    <name>exchange/formats/text/typed</name>
    <message>
        <source>This is not a list file, a share code or list text that Listbuilder reads, and no installed game has units of these names. Install that game’s data, then try again.</source>
        <translation>Ez nem listafájl, megosztási kód vagy a Listbuilder által ismert listaszöveg, és egyik telepített játékban sincsenek ilyen nevű egységek. Telepítsd a játék adatait, és próbáld újra.</translation>
    </message>
</context>
<context>
    <name>exchange/formats/text/warhammer</name>
    <message>
        <source>This looks like a list from the Warhammer app or New Recruit, but no installed game has its units. Install that game’s data, then try again.</source>
        <translation>Ez a Warhammer alkalmazás vagy a New Recruit listájának tűnik, de az egységei egyik telepített játékban sincsenek meg. Telepítsd a játék adatait, majd próbáld újra.</translation>
    </message>
</context>
<context>
    <name>exchange/formats/yaml_form</name>
    <message>
        <source>“{text}” should be keys and values in braces.</source>
        <translation>„{text}” helyén kapcsos zárójelbe tett kulcsok és értékek kellenek.</translation>
    </message>
    <message>
        <source>Indent with spaces, not tabs.</source>
        <translation>Szóközökkel húzz be, ne tabulátorral.</translation>
    </message>
    <message>
        <source>Start each item with a plain hyphen and a space.</source>
        <translation>Minden tételt egyszerű kötőjellel és szóközzel kezdj.</translation>
    </message>
    <message>
        <source>Put text that holds a colon in quotation marks.</source>
        <translation>A kettőspontot tartalmazó szöveget tedd idézőjelbe.</translation>
    </message>
</context>
<context>
    <name>exchange/listfile_keys</name>
    <message>
        <source>The key “{key}” is given twice.</source>
        <translation>Ez a kulcs kétszer szerepel: „{key}”.</translation>
    </message>
    <message>
        <source>“{key}” must hold names with a value for each.</source>
        <translation>„{key}” alatt nevek kellenek, mindegyikhez egy értékkel.</translation>
    </message>
    <message>
        <source>“{key}” must be text. Put it in quotation marks.</source>
        <translation>„{key}” csak szöveg lehet. Tedd idézőjelbe.</translation>
    </message>
    <message>
        <source>“{key}” must be a plain number such as 1000, not “{value}”.</source>
        <translation>„{key}” csak egyszerű szám lehet, például 1000, nem pedig „{value}”.</translation>
    </message>
    <message>
        <source>This list does not say which game it is for. Add a “game:” line.</source>
        <translation>A lista nem nevezi meg a játékát. Írj bele egy „game:” sort.</translation>
    </message>
    <message>
        <source>“lists” must be a whole number from 1 to {most}.</source>
        <translation>A „lists” értéke 1 és {most} közötti egész szám legyen.</translation>
    </message>
    <message>
        <source>An event can have at most {most} bans.</source>
        <translation>Egy versenyen legfeljebb {most} tiltás lehet.</translation>
    </message>
    <message>
        <source>An item must be a name, or keys such as “name” and “count”.</source>
        <translation>Egy tétel vagy név, vagy olyan kulcsokból áll, mint a „name” és a „count”.</translation>
    </message>
    <message>
        <source>The item with “{keys}” needs a “name”, as in {form}.</source>
        <translation>Ebből a tételből hiányzik a „name”: „{keys}”. Például: {form}.</translation>
    </message>
    <message>
        <source>The force “{name}” needs a “faction”.</source>
        <translation>Ebből a seregből hiányzik a „faction”: „{name}”.</translation>
    </message>
</context>
<context>
    <name>exchange/questions</name>
    <message>
        <source>These units fit several armies. Put one of these lines above them:</source>
        <translation>Ezek az egységek több sereghez is illenek. Írd föléjük e sorok egyikét:</translation>
    </message>
</context>
<context>
    <name>exchange/resolve/accounting</name>
    <message>
        <source>The list gave its total as {theirs} {cost}; with this data it is {ours}.</source>
        <translation>A lista szerint az összeg {theirs} {cost}; ezekkel az adatokkal {ours}.</translation>
    </message>
    <message>
        <source>The text names no size, so {size} was chosen.</source>
        <translation>A szövegben nincs méret, ezért ez lett kiválasztva: {size}.</translation>
    </message>
    <message>
        <source>{choice} was chosen, as some units need it.</source>
        <translation>{choice} lett kiválasztva, mert néhány egységnek kell.</translation>
    </message>
    <message>
        <source>Kept in the list’s notes: {line}</source>
        <translation>A lista jegyzeteibe került: {line}</translation>
    </message>
</context>
<context>
    <name>exchange/resolve/grouped/resolving</name>
    <message>
        <source>This list has more than {most} units.</source>
        <translation>A listában több mint {most} egység van.</translation>
    </message>
    <message>
        <source>This list has more than {most} options.</source>
        <translation>Ebben a listában több mint {most} opció van.</translation>
    </message>
    <message>
        <source>The text names no format, so {format} was chosen.</source>
        <translation>A szöveg nem nevez meg formátumot, ezért ez lett: {format}.</translation>
    </message>
    <message>
        <source>“{written}” was taken for “{name}”.</source>
        <translation>„{written}” értelmezése: „{name}”.</translation>
    </message>
</context>
<context>
    <name>exchange/resolve/loose/fitting</name>
    <message>
        <source>This text is too large to be matched with the game’s data.</source>
        <translation>Ez a szöveg túl nagy a játék adataival való egyeztetéshez.</translation>
    </message>
</context>
<context>
    <name>exchange/resolve/loose/resolving</name>
    <message>
        <source>The text was read as a list of {faction}, but these are of other armies: {units}.</source>
        <translation>A szöveget {faction} listájaként olvastuk be, de ezek más seregekhez tartoznak: {units}.</translation>
    </message>
    <message>
        <source>A unit in this list has more than {most} lines.</source>
        <translation>A lista egyik egysége több mint {most} sorból áll.</translation>
    </message>
</context>
<context>
    <name>exchange/resolve/loose/unit_request</name>
    <message>
        <source>A unit in this list has over {most} names.</source>
        <translation>A lista egyik egységénél több mint {most} név szerepel.</translation>
    </message>
</context>
<context>
    <name>exchange/resolve/loose/units</name>
    <message>
        <source>“{name}” was taken for {unit}.</source>
        <translation>„{name}” értelmezése: {unit}.</translation>
    </message>
    <message>
        <source>“{name}” was taken for a name that is spelt almost alike.</source>
        <translation>Egy majdnem azonos írású név helyére ez került: „{name}”.</translation>
    </message>
    <message>
        <source>The data gives {unit} fewer of “{name}”.</source>
        <translation>Az adatok szerint {unit} kevesebbet kap ebből: „{name}”.</translation>
    </message>
    <message>
        <source>“{n} {name}” was taken for so many units.</source>
        <translation>„{n} {name}” értelmezése: ennyi külön egység.</translation>
    </message>
</context>
<context>
    <name>exchange/resolve/settings</name>
    <message>
        <source>“{key}” must be true or false, not “{value}”.</source>
        <translation>„{key}” csak true vagy false lehet, nem pedig „{value}”.</translation>
    </message>
</context>
<context>
    <name>exchange/resolve/squads</name>
    <message numerus="yes">
        <source>{n} models</source>
        <extracomment>For one: {n} model</extracomment>
        <translation>
            <numerusform>{n} modell</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>exchange/resolve/table</name>
    <message>
        <source>No installed game has an army called “{army}”.</source>
        <translation>Egyik telepített játékban sincs „{army}” nevű sereg.</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Egységek</translation>
    </message>
</context>
<context>
    <name>exchange/saving</name>
    <message>
        <source>The clipboard holds no units.</source>
        <translation>A vágólapon nincs egység.</translation>
    </message>
</context>
<context>
    <name>exchange/size_limits</name>
    <message>
        <source>A part of “{name}” cannot have a faction.</source>
        <translation>„{name}” egy részének nem lehet frakciója.</translation>
    </message>
    <message>
        <source>The cost of “{name}” is too large.</source>
        <translation>„{name}” ára túl nagy.</translation>
    </message>
    <message>
        <source>This list has more than {most} items.</source>
        <translation>A listában több mint {most} tétel van.</translation>
    </message>
    <message>
        <source>This list has more than {most} forces.</source>
        <translation>Ebben a listában több mint {most} sereg van.</translation>
    </message>
    <message>
        <source>This list nests its items more than {most} deep.</source>
        <translation>A lista tételei több mint {most} szint mélyen vannak egymásba ágyazva.</translation>
    </message>
    <message>
        <source>The number of “{name}” must be a whole number from 1 to {most}.</source>
        <translation>„{name}” darabszáma 1 és {most} közötti egész szám lehet.</translation>
    </message>
</context>
<context>
    <name>exchange/verdict/doubts</name>
    <message>
        <source>Something that was sent with this list was not read.</source>
        <translation>Valami, amit ezzel a listával küldtek, nem lett beolvasva.</translation>
    </message>
    <message>
        <source>“{line}” was not read. Add what it asks for, then make it a note.</source>
        <translation>Ez a sor nem lett beolvasva: „{line}”. Add hozzá, amit kér, majd alakítsd jegyzetté.</translation>
    </message>
    <message>
        <source>“{line}” contradicts the rest. Correct it, or confirm the list.</source>
        <translation>„{line}” ellentmond a többinek. Javítsd ki, vagy erősítsd meg a listát.</translation>
    </message>
    <message>
        <source>“{name}” has the id of {other}, and was judged by its name. Confirm that, or replace it.</source>
        <translation>„{name}” azonosítója ehhez tartozik: {other}. Az ellenőrzés a neve alapján történt. Erősítsd meg, vagy cseréld le.</translation>
    </message>
    <message>
        <source>This data has no “{name}”; its id is that of {other}, as which it was judged. Confirm that, or replace it.</source>
        <translation>Az adatokban nincs „{name}”; az azonosítója alapján ekként lett ellenőrizve: {other}. Erősítsd meg, vagy cseréld le.</translation>
    </message>
    <message>
        <source>{choice} was chosen, as some units need it. Confirm that, or choose another.</source>
        <translation>{choice} lett kiválasztva, mert néhány egységnek kell. Erősítsd meg, vagy válassz mást.</translation>
    </message>
    <message>
        <source>The list has no units yet.</source>
        <translation>A listában még nincs egység.</translation>
    </message>
    <message>
        <source>The list sets a limit, but {format} has none. Choose another format, or confirm this one.</source>
        <translation>A lista keretet ad meg, de ennek a formátumnak nincs kerete: {format}. Válassz másikat, vagy erősítsd meg ezt.</translation>
    </message>
    <message>
        <source>Without its corrections, on the data as published ({version}), this list is not legal. Agree on the corrections with your opponent, or revert them.</source>
        <translation>A javításai nélkül, a közzétett adatokkal ({version}) ez a lista nem szabályos. Egyeztesd a javításokat az ellenfeleddel, vagy állítsd vissza őket.</translation>
    </message>
    <message>
        <source>The data as published ({version}) lacks a figure that this list’s corrections supply. Agree on the corrections with your opponent.</source>
        <translation>A közzétett adatokból ({version}) hiányzik egy érték, amelyet a lista javításai pótolnak. Egyeztesd a javításokat az ellenfeleddel.</translation>
    </message>
    <message>
        <source>This list is pinned to other data. On the data as published ({version}) it is not legal. Agree on the version with your opponent, or remove the pin.</source>
        <translation>A lista más adatokhoz van rögzítve. A közzétett adatokkal ({version}) nem szabályos. Egyeztesd a verziót az ellenfeleddel, vagy oldd fel a rögzítést.</translation>
    </message>
    <message>
        <source>This list is legal only on the data that its event agreed on, not on the data as published ({version}). Checking it with the event’s file confirms it.</source>
        <translation>Ez a lista csak a versenyén elfogadott adatokkal szabályos, a közzétettekkel ({version}) nem. A versenyfájllal ellenőrizve megerősíthető.</translation>
    </message>
    <message>
        <source>The event bans “{name}”, but nothing in this game has that name. Correct the event’s terms.</source>
        <translation>A verseny tiltja ezt: „{name}”, de a játékban semminek sem ez a neve. Javítsd a versenykiírást.</translation>
    </message>
    <message>
        <source>The key “{key}” was not read. Correct it, or make it a note.</source>
        <translation>Ez a kulcs nem lett beolvasva: „{key}”. Javítsd ki, vagy alakítsd jegyzetté.</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Megerősítés</translation>
    </message>
    <message>
        <source>Make it a note</source>
        <translation>Legyen jegyzet</translation>
    </message>
    <message>
        <source>Read it as “{key}”</source>
        <translation>Beolvasás így: „{key}”</translation>
    </message>
</context>
<context>
    <name>exchange/verdict/referee</name>
    <message numerus="yes">
        <source>Not legal: {n} problems</source>
        <extracomment>For one: Not legal: {n} problem</extracomment>
        <translation>
            <numerusform>Nem szabályos: {n} probléma</numerusform>
        </translation>
    </message>
    <message>
        <source>Legal at its event</source>
        <translation>A versenyén szabályos</translation>
    </message>
    <message>
        <source>Legal with your corrections</source>
        <translation>A javításaiddal szabályos</translation>
    </message>
    <message>
        <source>Legal</source>
        <translation>Szabályos</translation>
    </message>
    <message>
        <source>Unconfirmed</source>
        <translation>Nincs megerősítve</translation>
    </message>
    <message>
        <source>no size set</source>
        <translation>nincs megadva méret</translation>
    </message>
    <message>
        <source>at {size}</source>
        <translation>keret: {size}</translation>
    </message>
    <message>
        <source>{size} (inferred)</source>
        <translation>{size} (kikövetkeztetve)</translation>
    </message>
    <message numerus="yes">
        <source>And {n} more.</source>
        <extracomment>For one: And {n} more.</extracomment>
        <translation>
            <numerusform>És még {n}.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>faces/blanks</name>
    <message>
        <source>Weapons</source>
        <translation>Fegyverek</translation>
    </message>
    <message>
        <source>Other rules</source>
        <translation>További szabályok</translation>
    </message>
</context>
<context>
    <name>faces/bounds</name>
    <message>
        <source>{card} would have {number} damage boxes; a card holds at most {most}.</source>
        <translation>{card}: {number} sebzésdoboza lenne; egy kártyára legfeljebb {most} fér.</translation>
    </message>
    <message>
        <source>This list would make {number} cards; at most {most} can be made at once.</source>
        <translation>A listából {number} kártya lenne; egyszerre legfeljebb {most} készíthető.</translation>
    </message>
    <message>
        <source>This list would have {number} damage boxes; at most {most} can be drawn at once.</source>
        <translation>A listában {number} sebzésdoboz lenne; egyszerre legfeljebb {most} rajzolható.</translation>
    </message>
    <message>
        <source>This list’s cards would hold over {most} MB of text, too much.</source>
        <translation>A lista kártyáin több mint {most} MB szöveg lenne, ez túl sok.</translation>
    </message>
    <message>
        <source>{number} boxes are too many to draw; a card holds at most {most}.</source>
        <translation>{number} doboz túl sok a rajzoláshoz; egy kártyára legfeljebb {most} fér.</translation>
    </message>
</context>
<context>
    <name>faces/gear</name>
    <message>
        <source>Each model</source>
        <translation>Minden modell</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>Összesen</translation>
    </message>
    <message>
        <source>With</source>
        <translation>Felszerelés</translation>
    </message>
    <message>
        <source>including {gear}</source>
        <translation>köztük: {gear}</translation>
    </message>
    <message>
        <source>each with {gear}</source>
        <translation>egyenként: {gear}</translation>
    </message>
</context>
<context>
    <name>faces/lists</name>
    <message>
        <source>Army rules</source>
        <translation>Seregszabályok</translation>
    </message>
</context>
<context>
    <name>faces/units</name>
    <message>
        <source>Extras</source>
        <translation>Extrák</translation>
    </message>
    <message>
        <source>Options, priced in {cost}</source>
        <translation>Opciók ({cost})</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciók</translation>
    </message>
    <message>
        <source>This is not in the game’s data.</source>
        <translation>Ez nem szerepel a játék adataiban.</translation>
    </message>
    <message>
        <source>pts</source>
        <translation>pont</translation>
    </message>
</context>
<context>
    <name>files</name>
    <message>
        <source>{file} could not be written: {reason}.</source>
        <translation>{file} nem írható: {reason}.</translation>
    </message>
</context>
<context>
    <name>gui/advice/completion_dialog</name>
    <message>
        <source>Complete my list</source>
        <translation>Lista kiegészítése</translation>
    </message>
    <message>
        <source>Completing the list…</source>
        <translation>A lista kiegészítése…</translation>
    </message>
    <message>
        <source>What would be added</source>
        <translation>Ami bekerülne</translation>
    </message>
    <message>
        <source>Only models I own</source>
        <translation>Csak a meglévő modelljeim</translation>
    </message>
    <message>
        <source>Roll again</source>
        <translation>Újradobás</translation>
    </message>
    <message>
        <source>Add to my list</source>
        <translation>Hozzáadás</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Mégse</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Stílus</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Ellenfél</translation>
    </message>
    <message>
        <source>The search was cancelled</source>
        <translation>A keresés megszakítva</translation>
    </message>
    <message>
        <source>No legal list was found</source>
        <translation>Nem akadt szabályos lista</translation>
    </message>
    <message>
        <source>Nothing more was found that fits for this job: {job}.</source>
        <translation>Erre a feladatra nem akadt több, ami belefér: {job}.</translation>
    </message>
    <message>
        <source>The list has no points limit, so it gets only what it must have.</source>
        <translation>A listának nincs pontkerete, ezért csak a kötelező elemeket kapja meg.</translation>
    </message>
    <message>
        <source>This would be added</source>
        <translation>Ez kerülne be</translation>
    </message>
    <message>
        <source>Nothing more fits</source>
        <translation>Több nem fér bele</translation>
    </message>
    <message>
        <source>To what you have</source>
        <translation>A meglévőkhöz</translation>
    </message>
    <message>
        <source>Balanced</source>
        <translation>Kiegyensúlyozott</translation>
    </message>
    <message>
        <source>Counts every weapon.</source>
        <translation>Minden fegyver számít.</translation>
    </message>
    <message>
        <source>Prefers units and weapons that do damage at range.</source>
        <translation>A távolról sebző egységeket és fegyvereket részesíti előnyben.</translation>
    </message>
    <message>
        <source>Prefers units and weapons that do damage in melee.</source>
        <translation>A közelharcban sebző egységeket és fegyvereket részesíti előnyben.</translation>
    </message>
    <message>
        <source>Objectives</source>
        <translation>Objektívák</translation>
    </message>
    <message>
        <source>Takes more of the units that score in missions.</source>
        <translation>Többet választ a küldetésekben pontot szerző egységekből.</translation>
    </message>
    <message>
        <source>This game has no odds, so units are picked for a sensible mix.</source>
        <translation>Ehhez a játékhoz nincs esélyszámítás, ezért az ésszerű összetétel dönt.</translation>
    </message>
    <message>
        <source>Damage is the mean of one activation against the opponent’s units.</source>
        <translation>A sebzés egy aktiválás átlaga az ellenfél egységei ellen.</translation>
    </message>
    <message>
        <source>Damage is the mean of one activation against typical targets.</source>
        <translation>A sebzés egy aktiválás átlaga tipikus célpontok ellen.</translation>
    </message>
    <message>
        <source>This is no promise of winning: it knows nothing of movement, terrain or tactics.</source>
        <translation>Ez nem ígér győzelmet: a mozgással, a tereppel és a taktikával nem számol.</translation>
    </message>
</context>
<context>
    <name>gui/advice/fix_menu</name>
    <message>
        <source>More…</source>
        <translation>Több…</translation>
    </message>
</context>
<context>
    <name>gui/advice/glance_dialog</name>
    <message>
        <source>The list at a glance</source>
        <translation>A lista áttekintése</translation>
    </message>
    <message>
        <source>Jobs and missions</source>
        <translation>Feladatok és küldetések</translation>
    </message>
    <message>
        <source>The advised numbers are rules of thumb, not rules of the game.</source>
        <translation>Az ajánlott számok ökölszabályok, nem a játék szabályai.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Bezárás</translation>
    </message>
    <message>
        <source>In colour: {jobs}</source>
        <translation>Színessel: {jobs}</translation>
    </message>
    <message>
        <source>Costs to deploy</source>
        <translation>Lehelyezési költségek</translation>
    </message>
    <message numerus="yes">
        <source>{n} ways</source>
        <extracomment>For one: {n} way</extracomment>
        <translation>
            <numerusform>{n} lehetőség</numerusform>
        </translation>
    </message>
    <message>
        <source>Openings within {most} {stat}</source>
        <translation>Nyitások legfeljebb {most} {stat} értékben</translation>
    </message>
    <message>
        <source>Each line shows the way that does most damage. Attachments are left out.</source>
        <translation>Minden sor a legtöbbet sebző lehetőséget mutatja, csatolmányok nélkül.</translation>
    </message>
    <message>
        <source>No unit of the list can start the game on the table.</source>
        <translation>A lista egyik egysége sem kezdheti a játékot az asztalon.</translation>
    </message>
    <message>
        <source>Who does what</source>
        <translation>Kinek mi a dolga</translation>
    </message>
    <message>
        <source>secondary</source>
        <translation>mellékküldetés</translation>
    </message>
    <message>
        <source>No unit of the list can score in it.</source>
        <translation>A lista egyik egysége sem szerezhet benne pontot.</translation>
    </message>
    <message>
        <source>Who can score</source>
        <translation>Ki szerezhet pontot</translation>
    </message>
    <message>
        <source>advised: {least} or more</source>
        <translation>ajánlott: legalább {least}</translation>
    </message>
    <message>
        <source>advised: at most {most}</source>
        <translation>ajánlott: legfeljebb {most}</translation>
    </message>
    <message>
        <source>advised: {number}</source>
        <translation>ajánlott: {number}</translation>
    </message>
    <message>
        <source>advised: {least} to {most}</source>
        <translation>ajánlott: {least}–{most}</translation>
    </message>
</context>
<context>
    <name>gui/banners</name>
    <message>
        <source>Show all</source>
        <translation>Az összes mutatása</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Elrejtés</translation>
    </message>
</context>
<context>
    <name>gui/card_view</name>
    <message>
        <source>Card preview</source>
        <translation>Kártya előnézete</translation>
    </message>
    <message>
        <source>It prints in landscape. Widen the pane to see that.</source>
        <translation>Fekvő tájolással nyomtatódik. Szélesítsd ki a panelt, hogy így lásd.</translation>
    </message>
    <message>
        <source>Card theme</source>
        <translation>Kártyatéma</translation>
    </message>
</context>
<context>
    <name>gui/codex/filters</name>
    <message>
        <source>Stat</source>
        <translation>Tulajdonság</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Összehasonlítás</translation>
    </message>
    <message>
        <source>at least</source>
        <translation>legalább</translation>
    </message>
    <message>
        <source>at most</source>
        <translation>legfeljebb</translation>
    </message>
    <message>
        <source>exactly</source>
        <translation>pontosan</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Érték</translation>
    </message>
    <message>
        <source>Remove this filter</source>
        <translation>A szűrő eltávolítása</translation>
    </message>
    <message>
        <source>Filter by name or rule</source>
        <translation>Szűrés névre vagy szabályra</translation>
    </message>
    <message>
        <source>Filter by a stat</source>
        <translation>Szűrés értékre</translation>
    </message>
    <message>
        <source>Any rule</source>
        <translation>Bármely szabály</translation>
    </message>
</context>
<context>
    <name>gui/codex/mission_map</name>
    <message>
        <source>Your opponent starts here ({depth}″)</source>
        <translation>Az ellenfél itt kezd ({depth}″)</translation>
    </message>
    <message>
        <source>You start here ({depth}″)</source>
        <translation>Te itt kezdesz ({depth}″)</translation>
    </message>
</context>
<context>
    <name>gui/codex/page_html</name>
    <message>
        <source>Mentioned in</source>
        <translation>Említi</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Kártyák</translation>
    </message>
    <message>
        <source>Found on</source>
        <translation>Előfordul</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Pontozás</translation>
    </message>
    <message>
        <source>Setting up</source>
        <translation>Előkészítés</translation>
    </message>
    <message numerus="yes">
        <source>Show {n} more</source>
        <extracomment>For one: Show {n} more</extracomment>
        <translation>
            <numerusform>Még {n} mutatása</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gui/codex/page_view</name>
    <message>
        <source>Page</source>
        <translation>Oldal</translation>
    </message>
    <message>
        <source>‹ Back to {name}</source>
        <translation>‹ Vissza: {name}</translation>
    </message>
</context>
<context>
    <name>gui/codex/search_tab</name>
    <message>
        <source>Search rules, missions, units, weapons and cards</source>
        <translation>Szabály, küldetés, egység, fegyver vagy kártya keresése</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Találatok</translation>
    </message>
</context>
<context>
    <name>gui/codex/table_model</name>
    <message>
        <source>Name</source>
        <translation>Név</translation>
    </message>
</context>
<context>
    <name>gui/codex/table_tab</name>
    <message>
        <source>Untick all</source>
        <translation>Kijelölés törlése</translation>
    </message>
    <message>
        <source>Every faction</source>
        <translation>Minden frakció</translation>
    </message>
    <message>
        <source>Reading the game’s data…</source>
        <translation>A játék adatainak beolvasása…</translation>
    </message>
    <message>
        <source>{shown} of {all}. Tick some to see their cards side by side, or double-click one to read about it.</source>
        <translation>{shown}/{all}. Pipálj ki néhányat, hogy egymás mellett lásd a kártyáikat, vagy kattints duplán a leírásért.</translation>
    </message>
    <message>
        <source>Sort By</source>
        <translation>Rendezés</translation>
    </message>
</context>
<context>
    <name>gui/codex/window</name>
    <message>
        <source>Codex</source>
        <translation>Kódex</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Játék</translation>
    </message>
    <message>
        <source>Parts of the codex</source>
        <translation>A kódex részei</translation>
    </message>
    <message>
        <source>&amp;Look Up</source>
        <translation>Ke&amp;resés</translation>
    </message>
    <message>
        <source>Compare &amp;Units</source>
        <translation>&amp;Egységek összevetése</translation>
    </message>
    <message>
        <source>Compare &amp;Weapons</source>
        <translation>Fe&amp;gyverek összevetése</translation>
    </message>
    <message>
        <source>Getting this game ready to search. You can type meanwhile.</source>
        <translation>A játék előkészítése a kereséshez. Közben már gépelhetsz.</translation>
    </message>
    <message>
        <source>This game’s data could not be made ready to search.</source>
        <translation>A játék adatait nem sikerült előkészíteni a kereséshez.</translation>
    </message>
</context>
<context>
    <name>gui/collection/dialog</name>
    <message>
        <source>My collection</source>
        <translation>Gyűjteményem</translation>
    </message>
    <message>
        <source>Opening the game…</source>
        <translation>A játék megnyitása…</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Megjelenítés</translation>
    </message>
    <message>
        <source>Search models</source>
        <translation>Modell keresése</translation>
    </message>
    <message>
        <source>Import report</source>
        <translation>Importálási jelentés</translation>
    </message>
    <message>
        <source>Add this list’s models</source>
        <translation>A lista modelljeinek felvétele</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Visszavonás</translation>
    </message>
    <message>
        <source>Reading the spreadsheet…</source>
        <translation>A táblázat beolvasása…</translation>
    </message>
    <message numerus="yes">
        <source>{n} kinds of model were read.</source>
        <extracomment>For one: {n} kind of model was read.</extracomment>
        <translation>
            <numerusform>{n} modellfajta beolvasva.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} rows were left out:</source>
        <extracomment>For one: {n} row was left out:</extracomment>
        <translation>
            <numerusform>{n} sor kimaradt:</numerusform>
        </translation>
    </message>
    <message>
        <source>Import CSV…</source>
        <translation>CSV importálása…</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>CSV exportálása…</translation>
    </message>
    <message>
        <source>Count single models, so a squad of three counts as three.</source>
        <translation>Egyenként számold a modelleket: egy háromfős osztag háromnak számít.</translation>
    </message>
    <message>
        <source>As owned</source>
        <translation>Meglévőként</translation>
    </message>
    <message>
        <source>As built</source>
        <translation>Összerakottként</translation>
    </message>
    <message>
        <source>As painted</source>
        <translation>Kifestettként</translation>
    </message>
    <message>
        <source>This list</source>
        <translation>Ez a lista</translation>
    </message>
    <message>
        <source>Everything I own</source>
        <translation>Mindenem</translation>
    </message>
    <message numerus="yes">
        <source>You own {n} models of this game: {built} built, {painted} painted.</source>
        <extracomment>For one: You own {n} model of this game: {built} built, {painted} painted.</extracomment>
        <translation>
            <numerusform>Ebből a játékból {n} modelled van: {built} összerakva, {painted} kifestve.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every model of this list is painted.</source>
        <translation>A lista minden modellje ki van festve.</translation>
    </message>
    <message>
        <source>For this list: {steps}.</source>
        <translation>Ehhez a listához: {steps}.</translation>
    </message>
    <message>
        <source>Import a collection</source>
        <translation>Gyűjtemény importálása</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv *.tsv *.txt)</source>
        <translation>Táblázatok (*.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>Export my collection</source>
        <translation>Gyűjtemény exportálása</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translation>Táblázatok (*.csv)</translation>
    </message>
</context>
<context>
    <name>gui/collection/table</name>
    <message>
        <source>{n} to buy</source>
        <translation>{n} vásárlás</translation>
    </message>
    <message>
        <source>{n} to build</source>
        <translation>{n} építés</translation>
    </message>
    <message>
        <source>{n} to paint</source>
        <translation>{n} festés</translation>
    </message>
    <message>
        <source>In this list</source>
        <translation>A listában</translation>
    </message>
    <message>
        <source>Still needed</source>
        <translation>Még hiányzik</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Kész</translation>
    </message>
</context>
<context>
    <name>gui/corrections/base_dialogs</name>
    <message>
        <source>Change the list’s corrections</source>
        <translation>A lista javításainak módosítása</translation>
    </message>
    <message>
        <source>Discard what you have typed?</source>
        <translation>Elveted, amit beírtál?</translation>
    </message>
    <message>
        <source>Discard the Changes</source>
        <translation>Módosítások elvetése</translation>
    </message>
</context>
<context>
    <name>gui/corrections/blank_form</name>
    <message>
        <source>Names between commas</source>
        <translation>Nevek, vesszővel elválasztva</translation>
    </message>
    <message>
        <source>A number of boxes; a grid, column by column, as 4 3L 3LM 3MC 3CR 4; or a spiral, as Mind 4 5, Body 5 6, Spirit 4 4.</source>
        <translation>A dobozok száma; rács oszloponként, például 4 3L 3LM 3MC 3CR 4; vagy spirál, például Mind 4 5, Body 5 6, Spirit 4 4.</translation>
    </message>
    <message>
        <source>How many a list may have: a number, C for a character, or U for no limit.</source>
        <translation>Hány lehet belőle egy listában: egy szám, C, ha karakter, vagy U, ha korlátlan.</translation>
    </message>
    <message>
        <source>Press M or R. Its figures are asked next.</source>
        <translation>Nyomj K-t vagy T-t. Utána az értékei következnek.</translation>
    </message>
    <message>
        <source>Such as: 2× Claw, Bite. Their figures are asked next. Type - if it has no others.</source>
        <translation>Például: 2× Claw, Bite. Utána az értékeik következnek. Írj - jelet, ha nincs több.</translation>
    </message>
    <message>
        <source>A rule that the game has brings its text along. Type - for none.</source>
        <translation>A játékban már meglévő szabály hozza a szövegét. Írj - jelet, ha nincs egy sem.</translation>
    </message>
    <message>
        <source>Leave it empty if you do not know.</source>
        <translation>Hagyd üresen, ha nem tudod.</translation>
    </message>
    <message>
        <source>Shift+Enter starts a new line. Type - to print the name alone.</source>
        <translation>A Shift+Enter új sort kezd. Írj - jelet, ha csak a nevet nyomtatnád.</translation>
    </message>
    <message>
        <source>Type - if it has none. Leave it empty if you do not know.</source>
        <translation>Írj - jelet, ha nincs ilyenje. Hagyd üresen, ha nem tudod.</translation>
    </message>
    <message>
        <source>This weapon’s rules</source>
        <translation>A fegyver szabályai</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Mindkettő</translation>
    </message>
    <message>
        <source>No attack</source>
        <translation>Nem támadás</translation>
    </message>
</context>
<context>
    <name>gui/corrections/card_dialog</name>
    <message>
        <source>Revert</source>
        <translation>Visszaállítás</translation>
    </message>
    <message>
        <source>Back to {value}</source>
        <translation>Vissza erre: {value}</translation>
    </message>
    <message>
        <source>Revert {name}</source>
        <translation>{name} visszaállítása</translation>
    </message>
    <message>
        <source>Correct {name}</source>
        <translation>{name} javítása</translation>
    </message>
    <message>
        <source>Corrections apply to all your lists and are kept when the data is updated. A rule changes on every card that has it.</source>
        <translation>A javítások minden listádra érvényesek, és az adatok frissítésekor is megmaradnak. Egy szabály minden kártyán megváltozik, amelyen szerepel.</translation>
    </message>
</context>
<context>
    <name>gui/corrections/commands</name>
    <message>
        <source>Select a unit of this game first.</source>
        <translation>Előbb jelöld ki a játék egyik egységét.</translation>
    </message>
    <message>
        <source>The cards of this list have no blanks.</source>
        <translation>A lista kártyáin nincs üres mező.</translation>
    </message>
    <message>
        <source>This faction has no unit that a new one could count as.</source>
        <translation>Ennek a frakciónak nincs olyan egysége, amelynek egy új megfelelhetne.</translation>
    </message>
    <message>
        <source>Reading the faction…</source>
        <translation>A frakció beolvasása…</translation>
    </message>
</context>
<context>
    <name>gui/corrections/fill_dialog</name>
    <message>
        <source>Units with blanks</source>
        <translation>Egységek üres mezőkkel</translation>
    </message>
    <message>
        <source>Show what is filled in</source>
        <translation>Kitöltöttek mutatása</translation>
    </message>
    <message>
        <source>These settle whether the list is legal.</source>
        <translation>Ezeken múlik, hogy szabályos-e a lista.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Kész</translation>
    </message>
    <message>
        <source>Export for My Club…</source>
        <translation>Exportálás a klubomnak…</translation>
    </message>
    <message>
        <source>Fill in my army</source>
        <translation>Seregem kitöltése</translation>
    </message>
    <message>
        <source>Copy from your own cards. Enter goes to the next blank, and Page Down to the next unit. It is saved as you type, for all your lists.</source>
        <translation>Másold a saját kártyáidról. Az Enter a következő üres mezőre, a Page Down a következő egységre lép. Gépelés közben mentődik, minden listádhoz.</translation>
    </message>
    <message>
        <source>done</source>
        <translation>kész</translation>
    </message>
    <message numerus="yes">
        <source>{n} blanks are left.</source>
        <extracomment>For one: {n} blank is left.</extracomment>
        <translation>
            <numerusform>Még {n} üres mező van.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every blank is filled in.</source>
        <translation>Minden mező ki van töltve.</translation>
    </message>
    <message>
        <source>Prices and allowances</source>
        <translation>Árak és darabkorlátok</translation>
    </message>
    <message>
        <source>Close Without It</source>
        <translation>Bezárás enélkül</translation>
    </message>
    <message>
        <source>Export to Another Place…</source>
        <translation>Exportálás máshová…</translation>
    </message>
    <message>
        <source>Discard Changes</source>
        <translation>Módosítások elvetése</translation>
    </message>
</context>
<context>
    <name>gui/corrections/overview_dialog</name>
    <message>
        <source>Corrections</source>
        <translation>Javítások</translation>
    </message>
    <message>
        <source>There are none. To make one, choose “Correct this card” under a card.</source>
        <translation>Még nincs egy sem. Újat a kártya alatti „Kártya javítása” gombbal készíthetsz.</translation>
    </message>
    <message>
        <source>Use in All My Lists</source>
        <translation>Használat minden listámban</translation>
    </message>
    <message>
        <source>Corrections to {game}</source>
        <translation>Javítások: {game}</translation>
    </message>
    <message>
        <source>Reverting brings back the published figure, or removes a homemade unit. Lists that hold such a unit keep it by name.</source>
        <translation>A visszaállítás visszahozza a kiadott értéket, vagy eltávolítja a saját egységet. Az ilyen egység név szerint megmarad a listákban.</translation>
    </message>
    <message>
        <source>It came with this list, and applies to no other.</source>
        <translation>Ezzel a listával érkezett, másra nem vonatkozik.</translation>
    </message>
</context>
<context>
    <name>gui/corrections/sharing</name>
    <message>
        <source>You have no corrections to {game} yet.</source>
        <translation>Ehhez a játékhoz még nincs javításod: {game}.</translation>
    </message>
    <message>
        <source>Export corrections</source>
        <translation>Javítások exportálása</translation>
    </message>
    <message>
        <source>Saved {file}. Your club can import it from the Games menu.</source>
        <translation>Mentve: {file}. A klubod a Játékok menüből importálhatja.</translation>
    </message>
    <message>
        <source>Import corrections</source>
        <translation>Javítások importálása</translation>
    </message>
    <message>
        <source>Reading the corrections…</source>
        <translation>Javítások beolvasása…</translation>
    </message>
    <message>
        <source>{file} has nothing that you do not have.</source>
        <translation>{file} nem tartalmaz semmi olyat, ami ne lenne már meg.</translation>
    </message>
    <message>
        <source>Imported {file}.</source>
        <translation>Importálva: {file}.</translation>
    </message>
    <message>
        <source>Import corrections to {game}</source>
        <translation>Javítások importálása: {game}</translation>
    </message>
    <message>
        <source>These set prices or limits, or change what is published:</source>
        <translation>Ezek árat vagy korlátot adnak meg, vagy közzétett adatot módosítanak:</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>Ütközések</translation>
    </message>
    <message>
        <source>These differ from yours. Tick those where theirs is right:</source>
        <translation>Ezek eltérnek a tieidtől. Jelöld be, ahol az övék a helyes:</translation>
    </message>
    <message>
        <source>Take All of Theirs</source>
        <translation>Mindenhol az övék</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Minden fájl</translation>
    </message>
    <message>
        <source>New: {new}. The same as yours: {same}. In conflict with yours: {conflicts}.</source>
        <translation>Új: {new}. Egyezik a tiéddel: {same}. Ütközik a tiéddel: {conflicts}.</translation>
    </message>
    <message numerus="yes">
        <source>{n} are about something that your data does not have, and wait until it does.</source>
        <extracomment>For one: {n} is about something that your data does not have, and waits until it does.</extracomment>
        <translation>
            <numerusform>{n} olyasmire vonatkozik, ami nincs meg az adataidban, ezért vár, amíg meglesz.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}: their homemade unit differs from yours.</source>
        <translation>{name}: az ő saját készítésű egységük eltér a tiédtől.</translation>
    </message>
    <message>
        <source>{name}: yours is “{mine}”, theirs is “{theirs}”.</source>
        <translation>{name}: a tiéd „{mine}”, az övék „{theirs}”.</translation>
    </message>
</context>
<context>
    <name>gui/corrections/unit_dialog</name>
    <message>
        <source>Counts as</source>
        <translation>Ennek számít</translation>
    </message>
    <message>
        <source>With its options</source>
        <translation>Az opcióival együtt</translation>
    </message>
    <message>
        <source>Copy Its Card</source>
        <translation>Kártyájának másolása</translation>
    </message>
    <message>
        <source>Add a unit of your own</source>
        <translation>Saját egység hozzáadása</translation>
    </message>
    <message>
        <source>Change {name}</source>
        <translation>{name} módosítása</translation>
    </message>
    <message>
        <source>It joins this faction’s catalogue in all your lists, under the same limits as the unit that it counts as.</source>
        <translation>Minden listádban bekerül a frakció katalógusába, ugyanazokkal a korlátokkal, mint az az egység, amelynek számít.</translation>
    </message>
    <message>
        <source>New unit</source>
        <translation>Új egység</translation>
    </message>
</context>
<context>
    <name>gui/corrections/unit_form</name>
    <message>
        <source>Type</source>
        <translation>Típus</translation>
    </message>
    <message>
        <source>Keywords, between commas</source>
        <translation>Kulcsszavak, vesszővel elválasztva</translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation>Profilok</translation>
    </message>
    <message>
        <source>Add a Profile</source>
        <translation>Profil hozzáadása</translation>
    </message>
    <message>
        <source>Add a Weapon</source>
        <translation>Fegyver hozzáadása</translation>
    </message>
    <message>
        <source>Add a Rule</source>
        <translation>Szabály hozzáadása</translation>
    </message>
</context>
<context>
    <name>gui/corrections/unit_parts</name>
    <message>
        <source>Number</source>
        <translation>Darab</translation>
    </message>
    <message>
        <source>Traits, between commas</source>
        <translation>Jellemzők, vesszővel elválasztva</translation>
    </message>
    <message>
        <source>Rules, between commas</source>
        <translation>Szabályok, vesszővel elválasztva</translation>
    </message>
    <message>
        <source>Rule’s name</source>
        <translation>A szabály neve</translation>
    </message>
    <message>
        <source>A rule of the game, or a new name</source>
        <translation>A játék egyik szabálya vagy új név</translation>
    </message>
    <message>
        <source>Rule’s text</source>
        <translation>A szabály szövege</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Eltávolítás</translation>
    </message>
</context>
<context>
    <name>gui/crash_dialog</name>
    <message>
        <source>Something Went Wrong</source>
        <translation>Valami elromlott</translation>
    </message>
    <message>
        <source>Listbuilder met an error that it did not expect. Your lists are saved.</source>
        <translation>A Listbuilder váratlan hibába ütközött. A listáid el vannak mentve.</translation>
    </message>
    <message>
        <source>Listbuilder met an error that it did not expect, and could not save your latest changes. Try Save As.</source>
        <translation>A Listbuilder váratlan hibába ütközött, és nem tudta elmenteni a legutóbbi módosításaidat. Próbáld a Mentés másként parancsot.</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Jelentés</translation>
    </message>
    <message>
        <source>Copy the Report</source>
        <translation>Jelentés másolása</translation>
    </message>
    <message>
        <source>You can carry on. If you tell us of the fault, please include this report.</source>
        <translation>Folytathatod a munkát. Ha jelzed nekünk a hibát, kérjük, mellékeld ezt a jelentést.</translation>
    </message>
</context>
<context>
    <name>gui/document</name>
    <message>
        <source>New list</source>
        <translation>Új lista</translation>
    </message>
</context>
<context>
    <name>gui/editor/catalogue_pane</name>
    <message>
        <source>Search the catalogue</source>
        <translation>Keresés a katalógusban</translation>
    </message>
    <message>
        <source>Catalogue</source>
        <translation>Katalógus</translation>
    </message>
    <message>
        <source>Choose what else the catalogue offers</source>
        <translation>Válaszd ki, mit kínáljon még a katalógus</translation>
    </message>
    <message>
        <source>Adding to {force}</source>
        <translation>Hozzáadás ide: {force}</translation>
    </message>
</context>
<context>
    <name>gui/editor/commands</name>
    <message>
        <source>Change the unit’s size</source>
        <translation>Az egység méretének módosítása</translation>
    </message>
    <message>
        <source>Duplicate {name}</source>
        <translation>{name} kettőzése</translation>
    </message>
    <message>
        <source>Set one apart</source>
        <translation>Egy példány leválasztása</translation>
    </message>
    <message>
        <source>Change the picture</source>
        <translation>Kép cseréje</translation>
    </message>
    <message>
        <source>Attach or detach</source>
        <translation>Csatolás vagy leválasztás</translation>
    </message>
    <message>
        <source>Change {slot}</source>
        <translation>{slot} módosítása</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Áthelyezés</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Beillesztés</translation>
    </message>
</context>
<context>
    <name>gui/editor/deck_view</name>
    <message>
        <source>Build the {deck}…</source>
        <translation>{deck} összeállítása…</translation>
    </message>
    <message>
        <source>+ {n} more</source>
        <translation>+ még {n}</translation>
    </message>
</context>
<context>
    <name>gui/editor/force_menus</name>
    <message>
        <source>Of Another Faction…</source>
        <translation>Másik frakcióból…</translation>
    </message>
    <message>
        <source>{tie}: {names}</source>
        <translation>{tie}: {names}</translation>
    </message>
    <message>
        <source>Led by {name}</source>
        <translation>Vezetője: {name}</translation>
    </message>
    <message>
        <source>In {name}</source>
        <translation>Ebben: {name}</translation>
    </message>
    <message>
        <source>Units That Its Rules Do Not Name</source>
        <translation>A szabályaiban nem említett egységek</translation>
    </message>
    <message>
        <source>Nothing in the list can join it</source>
        <translation>A listából semmi sem csatlakozhat hozzá</translation>
    </message>
</context>
<context>
    <name>gui/editor/force_pane</name>
    <message>
        <source>Units in the list</source>
        <translation>A lista egységei</translation>
    </message>
</context>
<context>
    <name>gui/editor/force_rows</name>
    <message>
        <source>No units yet</source>
        <translation>Még nincs egység</translation>
    </message>
    <message>
        <source>Double-click one in the catalogue, or drag it here.</source>
        <translation>Kattints duplán egyre a katalógusban, vagy húzd ide.</translation>
    </message>
    <message>
        <source>Select it, and the units that you add will join it.</source>
        <translation>Jelöld ki, és az új egységek ebbe kerülnek.</translation>
    </message>
    <message>
        <source>It has a problem.</source>
        <translation>Probléma van vele.</translation>
    </message>
    <message>
        <source>{unit} is led by {leaders}.</source>
        <translation>{unit} vezetője: {leaders}.</translation>
    </message>
    <message>
        <source>carries {units}</source>
        <translation>szállítja: {units}</translation>
    </message>
    <message>
        <source>in {transport}</source>
        <translation>ebben: {transport}</translation>
    </message>
    <message>
        <source>+ Add {force}</source>
        <translation>+ {force} hozzáadása</translation>
    </message>
    <message>
        <source>+ Add another force…</source>
        <translation>+ Újabb sereg hozzáadása…</translation>
    </message>
    <message>
        <source>+ Add a force…</source>
        <translation>+ Sereg hozzáadása…</translation>
    </message>
</context>
<context>
    <name>gui/editor/header</name>
    <message>
        <source>Name of the list</source>
        <translation>A lista neve</translation>
    </message>
    <message>
        <source>Change the faction, format, size or options</source>
        <translation>Frakció, formátum, méret vagy beállítások módosítása</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Megosztás</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Játék</translation>
    </message>
    <message>
        <source>Print cards</source>
        <translation>Nyomtatás</translation>
    </message>
    <message>
        <source>Look up any rule, mission, unit or weapon</source>
        <translation>Bármely szabály, küldetés, egység vagy fegyver kikeresése</translation>
    </message>
    <message>
        <source>Matchup</source>
        <translation>Erőviszonyok</translation>
    </message>
    <message>
        <source>See what your units do to another list’s</source>
        <translation>Nézd meg, mire mennek az egységeid egy másik lista ellen</translation>
    </message>
    <message>
        <source>At a glance</source>
        <translation>Áttekintés</translation>
    </message>
    <message>
        <source>Pinned to {version}</source>
        <translation>Rögzítve: {version}</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Átnevezés</translation>
    </message>
</context>
<context>
    <name>gui/editor/loadout_pane</name>
    <message>
        <source>Loadout</source>
        <translation>Felszerelés</translation>
    </message>
    <message>
        <source>Nickname</source>
        <translation>Becenév</translation>
    </message>
    <message>
        <source>Select a unit to equip it and to see its card.</source>
        <translation>Jelölj ki egy egységet, hogy felszereld, és lásd a kártyáját.</translation>
    </message>
    <message>
        <source>It has no options.</source>
        <translation>Nincs választható felszerelése.</translation>
    </message>
    <message>
        <source>New units join this force.</source>
        <translation>Az új egységek ebbe a seregbe kerülnek.</translation>
    </message>
    <message>
        <source>Add to the list</source>
        <translation>Hozzáadás a listához</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Példány</translation>
    </message>
    <message>
        <source>Change just one of these {n}</source>
        <translation>Csak egy módosítása ({n} közül)</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>Gépelés</translation>
    </message>
</context>
<context>
    <name>gui/editor/loadout_rows</name>
    <message>
        <source>not offered here</source>
        <translation>itt nem választható</translation>
    </message>
    <message>
        <source>None of its units is in the list.</source>
        <translation>Egyik egysége sincs a listában.</translation>
    </message>
    <message>
        <source>Led by</source>
        <translation>Vezetője</translation>
    </message>
    <message>
        <source>Transport</source>
        <translation>Szállító</translation>
    </message>
    <message>
        <source>Choose one</source>
        <translation>Válassz egyet</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Üres</translation>
    </message>
    <message>
        <source>Equip one of these {n} differently</source>
        <translation>Egy felszerelése másképp ({n} közül)</translation>
    </message>
</context>
<context>
    <name>gui/editor/meters</name>
    <message>
        <source>Totals</source>
        <translation>Összesítés</translation>
    </message>
    <message>
        <source>{amount} left</source>
        <translation>még {amount}</translation>
    </message>
</context>
<context>
    <name>gui/editor/notes_dialog</name>
    <message>
        <source>These are private. They leave only in the list file, or when you include them.</source>
        <translation>Ezek privátak. Csak a listafájlban kerülnek ki, vagy ha mellékeled őket.</translation>
    </message>
</context>
<context>
    <name>gui/editor/page</name>
    <message>
        <source>Blanks on this card? Fill in my army…</source>
        <translation>Üres mezők? Seregem kitöltése…</translation>
    </message>
    <message>
        <source>Correct this card…</source>
        <translation>Kártya javítása…</translation>
    </message>
    <message>
        <source>Picture…</source>
        <translation>Kép…</translation>
    </message>
</context>
<context>
    <name>gui/editor/problems_view</name>
    <message>
        <source>Problems</source>
        <translation>Problémák</translation>
    </message>
    <message>
        <source>Complete my list…</source>
        <translation>Lista kiegészítése…</translation>
    </message>
</context>
<context>
    <name>gui/editor/search</name>
    <message>
        <source>Search names, stats and rules</source>
        <translation>Név, érték vagy szabály keresése</translation>
    </message>
</context>
<context>
    <name>gui/editor/unit_rows</name>
    <message>
        <source>Can take</source>
        <translation>Választható</translation>
    </message>
    <message>
        <source>Can lead</source>
        <translation>Vezetheti</translation>
    </message>
</context>
<context>
    <name>gui/events/details</name>
    <message>
        <source>No differences</source>
        <translation>Nincs eltérés</translation>
    </message>
    <message>
        <source>If two players have this name, “More” can part them.</source>
        <translation>Ha két játékosnak is ez a neve, a „Több” menüben szétválaszthatod őket.</translation>
    </message>
    <message>
        <source>Changed since version {number}</source>
        <translation>Változások a(z) {number}. változat óta</translation>
    </message>
    <message>
        <source>Said beside it</source>
        <translation>Kísérőszöveg</translation>
    </message>
    <message>
        <source>As it was sent</source>
        <translation>Ahogy beküldték</translation>
    </message>
</context>
<context>
    <name>gui/events/enter_dialog</name>
    <message>
        <source>Build a List for an Event</source>
        <translation>Lista készítése versenyre</translation>
    </message>
    <message>
        <source>Printed, and shared with the list</source>
        <translation>A listával együtt nyomtatva és megosztva</translation>
    </message>
    <message>
        <source>The event’s data version, {version}, is not installed.</source>
        <translation>A verseny adatverziója ({version}) nincs telepítve.</translation>
    </message>
    <message>
        <source>Put “{name}” on these terms instead</source>
        <translation>Inkább „{name}” kövesse ezt a kiírást</translation>
    </message>
    <message>
        <source>Start My List</source>
        <translation>Listám elkezdése</translation>
    </message>
    <message>
        <source>I am the organiser</source>
        <translation>Én vagyok a szervező</translation>
    </message>
    <message>
        <source>Enter an event</source>
        <translation>Nevezés versenyre</translation>
    </message>
</context>
<context>
    <name>gui/events/entry_pane</name>
    <message>
        <source>Version</source>
        <translation>Változat</translation>
    </message>
    <message>
        <source>The entry</source>
        <translation>A nevezés</translation>
    </message>
    <message>
        <source>Copy Message</source>
        <translation>Üzenet másolása</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Több</translation>
    </message>
    <message>
        <source>Re&amp;name the Player…</source>
        <translation>Játékos át&amp;nevezése…</translation>
    </message>
    <message>
        <source>Read the &amp;Text as It Was Sent…</source>
        <translation>A beküldött szöveg &amp;olvasása…</translation>
    </message>
    <message>
        <source>&amp;Save the File as It Was Sent…</source>
        <translation>A beküldött fájl &amp;mentése…</translation>
    </message>
    <message>
        <source>&amp;Print This List’s Cards…</source>
        <translation>A lista &amp;kártyáinak nyomtatása…</translation>
    </message>
    <message>
        <source>This Version Is &amp;Another Player’s</source>
        <translation>Ez a változat egy másik &amp;játékosé</translation>
    </message>
    <message>
        <source>Remove This &amp;Version</source>
        <translation>E &amp;változat eltávolítása</translation>
    </message>
    <message>
        <source>&amp;Remove the Entry</source>
        <translation>A nevezés &amp;eltávolítása</translation>
    </message>
    <message>
        <source>Version {number}</source>
        <translation>{number}. változat</translation>
    </message>
    <message>
        <source>{player} has an entry already. Whose list is this?</source>
        <translation>{player} már nevezett. Kié ez a lista?</translation>
    </message>
    <message>
        <source>The Same Player’s</source>
        <translation>Ugyanazé a játékosé</translation>
    </message>
    <message>
        <source>Another Player’s</source>
        <translation>Másik játékosé</translation>
    </message>
    <message>
        <source>Take Acceptance Back</source>
        <translation>Elfogadás visszavonása</translation>
    </message>
    <message>
        <source>Accept by Hand…</source>
        <translation>Kézi elfogadás…</translation>
    </message>
    <message>
        <source>The message for {player} is copied.</source>
        <translation>{player} üzenete a vágólapra került.</translation>
    </message>
    <message>
        <source>Why is it accepted? The reason shows in the table and the list pack.</source>
        <translation>Miért fogadod el? Az indok megjelenik a táblázatban és a listafüzetben.</translation>
    </message>
    <message>
        <source>Accept by Hand</source>
        <translation>Kézi elfogadás</translation>
    </message>
    <message>
        <source>Rename the Player</source>
        <translation>Játékos átnevezése</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Mentés másként</translation>
    </message>
    <message>
        <source>It is now the entry of {player}.</source>
        <translation>Ez mostantól {player} nevezése.</translation>
    </message>
    <message>
        <source>Removed. “Add Lists” can bring it back.</source>
        <translation>Eltávolítva. A „Listák hozzáadása” alatt visszahozható.</translation>
    </message>
</context>
<context>
    <name>gui/events/handing_back</name>
    <message>
        <source>Events (*.event)</source>
        <translation>Versenyek (*.event)</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Mentés…</translation>
    </message>
    <message>
        <source>Saved {file}.</source>
        <translation>Elmentve: {file}.</translation>
    </message>
</context>
<context>
    <name>gui/events/table</name>
    <message numerus="yes">
        <source>{n} lists to come</source>
        <extracomment>For one: {n} list to come</extracomment>
        <translation>
            <numerusform>még {n} lista hiányzik</numerusform>
        </translation>
    </message>
    <message>
        <source>Was {faction}</source>
        <translation>Korábban: {faction}</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Megjegyzések</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Nevezések</translation>
    </message>
</context>
<context>
    <name>gui/events/terms_dialog</name>
    <message>
        <source>The Event’s Terms</source>
        <translation>Versenykiírás</translation>
    </message>
    <message>
        <source>One on each line: a unit, option, card or tag</source>
        <translation>Soronként egy egység, opció, kártya vagy címke</translation>
    </message>
    <message>
        <source>Players get these terms in a file, and nothing else.</source>
        <translation>A játékosok ezt a kiírást kapják meg egy fájlban, semmi mást.</translation>
    </message>
    <message>
        <source>Give the event a name.</source>
        <translation>Adj nevet a versenynek.</translation>
    </message>
    <message>
        <source>Banned</source>
        <translation>Tiltott</translation>
    </message>
    <message>
        <source>Lists for each player</source>
        <translation>Listák játékosonként</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Bármelyik</translation>
    </message>
    <message>
        <source>Each player chooses</source>
        <translation>Mindenki maga választ</translation>
    </message>
    <message>
        <source>None: the data as published</source>
        <translation>Nincs: a közzétett adatok</translation>
    </message>
    <message>
        <source>Those agreed so far</source>
        <translation>Az eddig elfogadottak</translation>
    </message>
    <message>
        <source>All of mine, agreed for everyone</source>
        <translation>Az összes sajátom, mindenkire érvényesen</translation>
    </message>
    <message>
        <source>Nothing in this game is called “{name}”. Did you mean “{other}”?</source>
        <translation>A játékban semminek sem ez a neve: „{name}”. Erre gondoltál: „{other}”?</translation>
    </message>
    <message>
        <source>Nothing in this game is called “{name}”.</source>
        <translation>A játékban semminek sem ez a neve: „{name}”.</translation>
    </message>
    <message>
        <source>Nothing in this game is called “{name}”. Put each ban on a line of its own.</source>
        <translation>A játékban semminek sem ez a neve: „{name}”. Minden tiltást külön sorba írj.</translation>
    </message>
</context>
<context>
    <name>gui/events/window</name>
    <message>
        <source>Judging the lists…</source>
        <translation>A listák ellenőrzése…</translation>
    </message>
    <message>
        <source>Add Lists</source>
        <translation>Listák hozzáadása</translation>
    </message>
    <message>
        <source>Hand Back</source>
        <translation>Közreadás</translation>
    </message>
    <message>
        <source>Save Event File…</source>
        <translation>Versenyfájl mentése…</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Beillesztés</translation>
    </message>
    <message>
        <source>&amp;Files or a Zip…</source>
        <translation>&amp;Fájlok vagy zip…</translation>
    </message>
    <message>
        <source>A Fol&amp;der…</source>
        <translation>&amp;Mappa…</translation>
    </message>
    <message>
        <source>&amp;Bring Back</source>
        <translation>&amp;Visszahozás</translation>
    </message>
    <message>
        <source>&amp;Lines Left Out of Pastes…</source>
        <translation>Beillesztéskor &amp;kimaradt sorok…</translation>
    </message>
    <message>
        <source>List Pack as &amp;PDF…</source>
        <translation>Listafüzet &amp;PDF-ként…</translation>
    </message>
    <message>
        <source>List Pack as a &amp;Web Page…</source>
        <translation>Listafüzet &amp;weboldalként…</translation>
    </message>
    <message>
        <source>Everyone’s &amp;Cards…</source>
        <translation>Mindenki &amp;kártyái…</translation>
    </message>
    <message>
        <source>The &amp;Table as CSV…</source>
        <translation>A &amp;táblázat CSV-ként…</translation>
    </message>
    <message>
        <source>Views of the event</source>
        <translation>A verseny nézetei</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Diagramok</translation>
    </message>
    <message>
        <source>Terms…</source>
        <translation>Kiírás…</translation>
    </message>
    <message>
        <source>Delete the Event…</source>
        <translation>Verseny törlése…</translation>
    </message>
    <message>
        <source>Save the event file and send it to your players.

Then drop their lists here: files, a folder or a zip. Or copy the whole chat and press Ctrl+V.</source>
        <translation>Mentsd el a versenyfájlt, és küldd el a játékosoknak.

Aztán húzd ide a listáikat: fájlokat, mappát vagy zipet. Vagy másold ki az egész csevegést, és nyomj Ctrl+V-t.</translation>
    </message>
    <message>
        <source>The entries are kept, but have not been judged.</source>
        <translation>A nevezések megvannak, de nincsenek ellenőrizve.</translation>
    </message>
    <message>
        <source>Judging was cancelled.</source>
        <translation>Az ellenőrzés megszakítva.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Újrapróbálás</translation>
    </message>
    <message>
        <source>{file} is damaged, so that entry is missing.</source>
        <translation>{file} sérült, ezért az a nevezés hiányzik.</translation>
    </message>
    <message numerus="yes">
        <source>{n} lines are no part of a list.</source>
        <extracomment>For one: {n} line is no part of a list.</extracomment>
        <translation>
            <numerusform>{n} sor egyik listához sem tartozik.</numerusform>
        </translation>
    </message>
    <message>
        <source>Show the lines</source>
        <translation>Sorok mutatása</translation>
    </message>
    <message>
        <source>Lines That Are No Part of a List</source>
        <translation>Listához nem tartozó sorok</translation>
    </message>
    <message>
        <source>Delete “{event}” with all its entries? Only a backup can bring it back.</source>
        <translation>Törlöd ezt az összes nevezésével együtt: „{event}”? Csak biztonsági mentésből hozható vissza.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Törlés</translation>
    </message>
</context>
<context>
    <name>gui/file_dialogs</name>
    <message>
        <source>{file} already exists. Replace it?</source>
        <translation>Már létezik: {file}. Lecseréled?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Csere</translation>
    </message>
</context>
<context>
    <name>gui/games/actions</name>
    <message>
        <source>Fetching and reading the game’s data…</source>
        <translation>A játék adatainak letöltése és beolvasása…</translation>
    </message>
    <message>
        <source>{name} is up to date.</source>
        <translation>{name} naprakész.</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Frissítés</translation>
    </message>
    <message>
        <source>Installing…</source>
        <translation>Telepítés…</translation>
    </message>
    <message>
        <source>Version {version} is in use.</source>
        <translation>A használt verzió: {version}.</translation>
    </message>
    <message>
        <source>{name} is installed. Start a list with it from “+ New list”.</source>
        <translation>{name} telepítve. Az „+ Új lista” lapon kezdhetsz vele listát.</translation>
    </message>
    <message>
        <source>Use This Version</source>
        <translation>E verzió használata</translation>
    </message>
    <message>
        <source>Remove {name}, with all its versions?</source>
        <translation>Eltávolítod ezt minden verziójával együtt: {name}?</translation>
    </message>
    <message>
        <source>{name} is removed.</source>
        <translation>{name} eltávolítva.</translation>
    </message>
    <message numerus="yes">
        <source>Your {n} lists for it are kept, to read but not to edit.</source>
        <extracomment>For one: Your {n} list for it is kept, to read but not to edit.</extracomment>
        <translation>
            <numerusform>A hozzá tartozó {n} listád megmarad: olvasható, de nem szerkeszthető.</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove version {version}?</source>
        <translation>Eltávolítod ezt a verziót: {version}?</translation>
    </message>
    <message>
        <source>Version {version} is removed.</source>
        <translation>A verzió ({version}) eltávolítva.</translation>
    </message>
    <message numerus="yes">
        <source>{n} lists are pinned to it, and will follow the version in use.</source>
        <extracomment>For one: {n} list is pinned to it, and will follow the version in use.</extracomment>
        <translation>
            <numerusform>{n} lista van hozzá rögzítve, amely ezután a használt verziót követi.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pin to a data version</source>
        <translation>Rögzítés egy adatverzióhoz</translation>
    </message>
    <message>
        <source>Reading your lists…</source>
        <translation>A listáid beolvasása…</translation>
    </message>
    <message>
        <source>Trying your lists on that data…</source>
        <translation>A listáid kipróbálása ezekkel az adatokkal…</translation>
    </message>
    <message>
        <source>Changing the game’s data…</source>
        <translation>A játék adatainak cseréje…</translation>
    </message>
</context>
<context>
    <name>gui/games/dialog</name>
    <message>
        <source>Games</source>
        <translation>Játékok</translation>
    </message>
    <message>
        <source>+ Install a game</source>
        <translation>+ Játék telepítése</translation>
    </message>
    <message>
        <source>Installed</source>
        <translation>Telepített</translation>
    </message>
    <message>
        <source>Bundled</source>
        <translation>Beépített</translation>
    </message>
</context>
<context>
    <name>gui/games/game_page</name>
    <message>
        <source>This game comes with Listbuilder, and is updated with it.</source>
        <translation>Ez a játék a Listbuilder része, és vele együtt frissül.</translation>
    </message>
    <message>
        <source>About this data</source>
        <translation>Ezekről az adatokról</translation>
    </message>
    <message>
        <source>From {source}</source>
        <translation>Forrás: {source}</translation>
    </message>
    <message>
        <source>Check for Updates</source>
        <translation>Frissítések keresése</translation>
    </message>
    <message>
        <source>Remove the Game…</source>
        <translation>Játék eltávolítása…</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Verziók</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>Használatban</translation>
    </message>
    <message>
        <source>Roll Back…</source>
        <translation>Visszaállás…</translation>
    </message>
    <message>
        <source>Use…</source>
        <translation>Használat…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Eltávolítás…</translation>
    </message>
    <message>
        <source>Use version {version}</source>
        <translation>{version} verzió használata</translation>
    </message>
    <message>
        <source>Remove version {version}</source>
        <translation>{version} verzió eltávolítása</translation>
    </message>
    <message>
        <source>Your lists</source>
        <translation>A listáid</translation>
    </message>
    <message>
        <source>Pin a list to keep it on one version, as for an event.</source>
        <translation>A rögzített lista egy verzión marad, például egy verseny idejére.</translation>
    </message>
    <message>
        <source>Data version of {name}</source>
        <translation>{name} adatverziója</translation>
    </message>
</context>
<context>
    <name>gui/games/impact_dialog</name>
    <message>
        <source>What Would Change</source>
        <translation>Mi változna</translation>
    </message>
    <message numerus="yes">
        <source>{n} other lists stay as they are.</source>
        <extracomment>For one: {n} other list stays as it is.</extracomment>
        <translation>
            <numerusform>{n} másik lista változatlan marad.</numerusform>
        </translation>
    </message>
    <message>
        <source>From version {old} to {new}. The one that you have now is kept, so you can go back.</source>
        <translation>Verzióváltás: {old} → {new}. A mostani megmarad, így visszaállhatsz rá.</translation>
    </message>
    <message>
        <source>Keep on the present version</source>
        <translation>Maradjon a mostani verzión</translation>
    </message>
    <message>
        <source>Keep {name} on the present version</source>
        <translation>{name} maradjon a mostani verzión</translation>
    </message>
</context>
<context>
    <name>gui/games/install_page</name>
    <message>
        <source>Install</source>
        <translation>Telepítés</translation>
    </message>
    <message>
        <source>Download {game}</source>
        <translation>{game} letöltése</translation>
    </message>
    <message>
        <source>Address of game data</source>
        <translation>A játékadatok címe</translation>
    </message>
    <message>
        <source>A GitHub repository, or the https address of a zip</source>
        <translation>GitHub-tároló vagy egy zip https-címe</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Letöltés</translation>
    </message>
    <message>
        <source>Choose a File…</source>
        <translation>Fájl választása…</translation>
    </message>
    <message>
        <source>Choose a Folder…</source>
        <translation>Mappa választása…</translation>
    </message>
    <message>
        <source>Players keep data for many games in BattleScribe’s and New Recruit’s format. It is downloaded only when you ask, and works offline from then on.</source>
        <translation>A játékosok sok játék adatait gondozzák a BattleScribe és a New Recruit formátumában. Csak kérésedre töltődnek le, utána internet nélkül is működnek.</translation>
    </message>
    <message>
        <source>Install a game</source>
        <translation>Játék telepítése</translation>
    </message>
    <message>
        <source>Well-known repositories</source>
        <translation>Ismert tárolók</translation>
    </message>
    <message>
        <source>From an address</source>
        <translation>Egy címről</translation>
    </message>
    <message>
        <source>From this computer</source>
        <translation>Erről a gépről</translation>
    </message>
    <message>
        <source>Game data ({patterns});;All files (*)</source>
        <translation>Játékadatok ({patterns});;Minden fájl (*)</translation>
    </message>
</context>
<context>
    <name>gui/games/pinning</name>
    <message>
        <source>d MMM yyyy</source>
        <translation>yyyy. MMM d.</translation>
    </message>
    <message>
        <source>{version}, installed {date}</source>
        <translation>{version}, telepítve: {date}</translation>
    </message>
    <message>
        <source>Not pinned: follows updates</source>
        <translation>Nincs rögzítve: követi a frissítéseket</translation>
    </message>
    <message>
        <source>Only installed games have versions</source>
        <translation>Csak a telepített játékoknak vannak verziói</translation>
    </message>
</context>
<context>
    <name>gui/launch</name>
    <message>
        <source>There is no display to open the window on. These commands need none: {commands}. Add --help to any of them.</source>
        <translation>Nincs kijelző az ablak megnyitásához. Ezekhez a parancsokhoz nem is kell: {commands}. Mindegyikhez megadható a --help.</translation>
    </message>
</context>
<context>
    <name>gui/library/alerts</name>
    <message>
        <source>Changes that could not be saved last time are now in the library as “{name}”.</source>
        <translation>A legutóbb el nem menthető módosítások most „{name}” néven vannak a könyvtárban.</translation>
    </message>
    <message>
        <source>Your latest changes to “{name}” could not be saved in the library, which still cannot be written. They are safe in a rescued copy.</source>
        <translation>„{name}” legutóbbi módosításait nem sikerült a könyvtárba menteni, amely továbbra sem írható. Egy megmentett másolatban biztonságban vannak.</translation>
    </message>
    <message>
        <source>Open the rescued copy</source>
        <translation>Megmentett másolat megnyitása</translation>
    </message>
    <message numerus="yes">
        <source>The files of {n} lists have gone, perhaps deleted by a sync. The last versions that this computer had are in the bin: {names}.</source>
        <extracomment>For one: The file of {n} list has gone, perhaps deleted by a sync. The last version that this computer had is in the bin: {names}.</extracomment>
        <translation>
            <numerusform>{n} lista fájlja eltűnt, talán egy szinkronizálás törölte. A gépen lévő utolsó változat a kukában van: {names}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Show the bin</source>
        <translation>Kuka mutatása</translation>
    </message>
    <message>
        <source>Your settings could not be read, and are kept as {file}. No list is lost. If you had moved your library, choose its folder again.</source>
        <translation>A beállításaid nem olvashatók; ezen a néven megmaradtak: {file}. Egy lista sem veszett el. Ha áthelyezted a könyvtáradat, válaszd ki újra a mappáját.</translation>
    </message>
    <message>
        <source>Choose the folder…</source>
        <translation>Mappa kiválasztása…</translation>
    </message>
    <message>
        <source>Use “{name}”</source>
        <translation>„{name}” használata</translation>
    </message>
</context>
<context>
    <name>gui/library/backups</name>
    <message>
        <source>Choose the Library’s New Folder</source>
        <translation>A könyvtár új mappájának kiválasztása</translation>
    </message>
    <message>
        <source>Moving the library…</source>
        <translation>A könyvtár áthelyezése…</translation>
    </message>
    <message>
        <source>Your lists are now kept in {folder}.</source>
        <translation>A listáid mostantól itt vannak: {folder}.</translation>
    </message>
    <message>
        <source>Back Up Everything</source>
        <translation>Teljes biztonsági mentés</translation>
    </message>
    <message>
        <source>Backups (*.zip)</source>
        <translation>Biztonsági mentések (*.zip)</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>Biztonsági mentés…</translation>
    </message>
    <message numerus="yes">
        <source>{n} files could not be read, and are not in the backup: {names}. Everything else is backed up in {file}.</source>
        <extracomment>For one: {n} file could not be read, and is not in the backup: {names}. Everything else is backed up in {file}.</extracomment>
        <translation>
            <numerusform>{n} fájl nem olvasható, ezért kimaradt a mentésből: {names}. Minden más mentve ide: {file}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} lists and everything else of yours are backed up in {file}.</source>
        <extracomment>For one: {n} list and everything else of yours is backed up in {file}.</extracomment>
        <translation>
            <numerusform>{n} lista és minden más adatod mentve ide: {file}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Restore a Backup</source>
        <translation>Mentés visszaállítása</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>Visszaállítás…</translation>
    </message>
    <message>
        <source>The backup is restored. It only added to what you have.</source>
        <translation>A mentés vissza van állítva. Csak kiegészítette azt, amid már megvolt.</translation>
    </message>
    <message numerus="yes">
        <source>It had {n} lists that were not here.</source>
        <extracomment>For one: It had {n} list that was not here.</extracomment>
        <translation>
            <numerusform>{n} olyan lista volt benne, amely itt nem volt meg.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} lists differed from yours of the same name, so both are kept.</source>
        <extracomment>For one: {n} list differed from yours of the same name, so both are kept.</extracomment>
        <translation>
            <numerusform>{n} lista eltért az azonos nevű sajátodtól, ezért mindkét változat megmarad.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gui/library/commands</name>
    <message numerus="yes">
        <source>Open {n} lists?</source>
        <extracomment>For one: Open {n} list?</extracomment>
        <translation>
            <numerusform>Megnyitsz {n} listát?</numerusform>
        </translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Megnyitás</translation>
    </message>
    <message>
        <source>The list’s new name:</source>
        <translation>A lista új neve:</translation>
    </message>
    <message>
        <source>Tags, with commas between them:</source>
        <translation>Címkék, vesszővel elválasztva:</translation>
    </message>
    <message>
        <source>It takes two lists to compare.</source>
        <translation>Az összehasonlításhoz két lista kell.</translation>
    </message>
    <message numerus="yes">
        <source>{n} lists are in the bin.</source>
        <extracomment>For one: {n} list is in the bin.</extracomment>
        <translation>
            <numerusform>{n} lista a kukába került.</numerusform>
        </translation>
    </message>
    <message>
        <source>“{name}” is in the bin.</source>
        <translation>„{name}” a kukába került.</translation>
    </message>
</context>
<context>
    <name>gui/library/page</name>
    <message>
        <source>Search</source>
        <translation>Keresés</translation>
    </message>
    <message>
        <source>Search names, factions, units and tags ({keys})</source>
        <translation>Név, frakció, egység vagy címke keresése ({keys})</translation>
    </message>
    <message>
        <source>Search the library</source>
        <translation>Keresés a könyvtárban</translation>
    </message>
    <message>
        <source>Show one game or tag</source>
        <translation>Csak egy játék vagy címke mutatása</translation>
    </message>
    <message>
        <source>All lists</source>
        <translation>Minden lista</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Könyvtár</translation>
    </message>
    <message>
        <source>Paste a list…</source>
        <translation>Lista beillesztése…</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Fájl megnyitása…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Átnevezés…</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Kettőzés</translation>
    </message>
    <message>
        <source>Tags…</source>
        <translation>Címkék…</translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation>Összehasonlítás…</translation>
    </message>
    <message>
        <source>Games played…</source>
        <translation>Lejátszott csaták…</translation>
    </message>
    <message>
        <source>Earlier versions…</source>
        <translation>Korábbi változatok…</translation>
    </message>
    <message>
        <source>Move to the bin</source>
        <translation>Kukába</translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation>Rendezés</translation>
    </message>
    <message>
        <source>Folder and backups</source>
        <translation>Mappa és mentések</translation>
    </message>
    <message>
        <source>Show the Folder</source>
        <translation>Mappa megnyitása</translation>
    </message>
    <message>
        <source>Move the Library…</source>
        <translation>Könyvtár áthelyezése…</translation>
    </message>
    <message>
        <source>Back Up Everything…</source>
        <translation>Teljes biztonsági mentés…</translation>
    </message>
    <message>
        <source>Restore a Backup…</source>
        <translation>Mentés visszaállítása…</translation>
    </message>
    <message>
        <source>Bin…</source>
        <translation>Kuka…</translation>
    </message>
    <message>
        <source>Choose another folder…</source>
        <translation>Másik mappa választása…</translation>
    </message>
    <message>
        <source>Tag: {tag}</source>
        <translation>Címke: {tag}</translation>
    </message>
    <message numerus="yes">
        <source>{n} lists</source>
        <extracomment>For one: {n} list</extracomment>
        <translation>
            <numerusform>{n} lista</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{shown} of {n} lists</source>
        <extracomment>For one: {shown} of {n} list</extracomment>
        <translation>
            <numerusform>{n} listából {shown}</numerusform>
        </translation>
    </message>
    <message>
        <source>No list matches.</source>
        <translation>Nincs ilyen lista.</translation>
    </message>
    <message>
        <source>Your lists appear here, and are saved as you build them.
Start a new one, paste one with {keys}, or drop a file on this window.</source>
        <translation>Itt jelennek meg a listáid, és építés közben maguktól mentődnek.
Kezdj újat, illessz be egyet ({keys}), vagy húzz egy fájlt az ablakra.</translation>
    </message>
</context>
<context>
    <name>gui/library/table</name>
    <message>
        <source>Yesterday {time}</source>
        <translation>Tegnap {time}</translation>
    </message>
    <message>
        <source>Today {time}</source>
        <translation>Ma {time}</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Ellenőrzés…</translation>
    </message>
    <message>
        <source>Game not installed</source>
        <translation>A játék nincs telepítve</translation>
    </message>
    <message>
        <source>{verdict} · data changed</source>
        <translation>{verdict} · új adatok</translation>
    </message>
    <message>
        <source>W–D–L</source>
        <translation>Gy–D–V</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Módosítva</translation>
    </message>
    <message>
        <source>Won {won}, drawn {drawn}, lost {lost}</source>
        <translation>{won} győzelem, {drawn} döntetlen, {lost} vereség</translation>
    </message>
</context>
<context>
    <name>gui/library/versions</name>
    <message>
        <source>Reading the list…</source>
        <translation>A lista beolvasása…</translation>
    </message>
    <message>
        <source>This list has no earlier versions yet.</source>
        <translation>Ennek a listának még nincs korábbi változata.</translation>
    </message>
    <message>
        <source>Earlier Versions of {name}</source>
        <translation>{name} korábbi változatai</translation>
    </message>
    <message>
        <source>This list has no earlier versions yet. They are kept by themselves as you work on it.</source>
        <translation>Ennek a listának még nincs korábbi változata. Ezek maguktól készülnek, miközben dolgozol rajta.</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Most</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Megnyitás…</translation>
    </message>
    <message>
        <source>{name} (copy)</source>
        <translation>{name} (másolat)</translation>
    </message>
    <message>
        <source>Compare with Now…</source>
        <translation>Összevetés a mostanival…</translation>
    </message>
    <message>
        <source>Open as a Copy</source>
        <translation>Megnyitás másolatként</translation>
    </message>
    <message>
        <source>Restore This Version</source>
        <translation>Visszaállítás</translation>
    </message>
    <message>
        <source>The bin is empty. Deleted lists stay here until you empty it.</source>
        <translation>A kuka üres. A törölt listák itt maradnak, amíg ki nem üríted.</translation>
    </message>
    <message>
        <source>Bin</source>
        <translation>Kuka</translation>
    </message>
    <message numerus="yes">
        <source>Delete {n} lists and their earlier versions for good?</source>
        <extracomment>For one: Delete {n} list and its earlier versions for good?</extracomment>
        <translation>
            <numerusform>Végleg törölsz {n} listát a korábbi változatokkal együtt?</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete for Good</source>
        <translation>Végleges törlés</translation>
    </message>
    <message>
        <source>Deleting…</source>
        <translation>Törlés…</translation>
    </message>
    <message>
        <source>Delete for Good…</source>
        <translation>Végleges törlés…</translation>
    </message>
    <message>
        <source>Empty the Bin…</source>
        <translation>Kuka ürítése…</translation>
    </message>
    <message>
        <source>Put Back</source>
        <translation>Visszahelyezés</translation>
    </message>
</context>
<context>
    <name>gui/manual</name>
    <message>
        <source>Manual</source>
        <translation>Kézikönyv</translation>
    </message>
</context>
<context>
    <name>gui/menus/codex_menu</name>
    <message>
        <source>&amp;Codex</source>
        <translation>&amp;Kódex</translation>
    </message>
    <message>
        <source>Look Up &amp;This</source>
        <translation>A kijelölt &amp;kikeresése</translation>
    </message>
    <message>
        <source>&amp;Browse Cards…</source>
        <translation>Kártyák &amp;böngészése…</translation>
    </message>
    <message>
        <source>&amp;Build the {deck}…</source>
        <translation>{deck} össze&amp;állítása…</translation>
    </message>
</context>
<context>
    <name>gui/menus/edit_menu</name>
    <message>
        <source>&amp;Edit</source>
        <translation>S&amp;zerkesztés</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Kivágás</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Másolás</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>Kettő&amp;zés</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>&amp;Eltávolítás</translation>
    </message>
    <message>
        <source>M&amp;ove Up</source>
        <translation>Mozgatás &amp;fel</translation>
    </message>
    <message>
        <source>Move Do&amp;wn</source>
        <translation>Mozgatás &amp;le</translation>
    </message>
    <message>
        <source>Mo&amp;ve To</source>
        <translation>Át&amp;helyezés ide</translation>
    </message>
    <message>
        <source>Attac&amp;h</source>
        <translation>&amp;Csatolás</translation>
    </message>
    <message>
        <source>Set One &amp;Apart</source>
        <translation>Egy &amp;példány leválasztása</translation>
    </message>
    <message>
        <source>Choose a P&amp;icture…</source>
        <translation>Kép vála&amp;sztása…</translation>
    </message>
    <message>
        <source>Remove the Pictur&amp;e</source>
        <translation>Kép el&amp;távolítása</translation>
    </message>
    <message>
        <source>&amp;Undo: {edit}</source>
        <translation>&amp;Visszavonás: {edit}</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Visszavonás</translation>
    </message>
    <message>
        <source>&amp;Redo: {edit}</source>
        <translation>Ú&amp;jra: {edit}</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>Ú&amp;jra</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.webp *.bmp *.gif);;All files (*)</source>
        <translation>Képek (*.png *.jpg *.jpeg *.webp *.bmp *.gif);;Minden fájl (*)</translation>
    </message>
    <message>
        <source>Choose a Picture</source>
        <translation>Kép választása</translation>
    </message>
    <message>
        <source>Reading the picture…</source>
        <translation>A kép beolvasása…</translation>
    </message>
</context>
<context>
    <name>gui/menus/events_menu</name>
    <message>
        <source>Eve&amp;nts</source>
        <translation>&amp;Versenyek</translation>
    </message>
    <message>
        <source>&amp;Build a List for an Event…</source>
        <translation>&amp;Lista készítése versenyre…</translation>
    </message>
    <message>
        <source>&amp;Run a New Event…</source>
        <translation>Új verseny &amp;rendezése…</translation>
    </message>
    <message>
        <source>Open an Event</source>
        <translation>Verseny megnyitása</translation>
    </message>
</context>
<context>
    <name>gui/menus/file_menu</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fájl</translation>
    </message>
    <message>
        <source>&amp;New List</source>
        <translation>Ú&amp;j lista</translation>
    </message>
    <message>
        <source>&amp;Library</source>
        <translation>&amp;Könyvtár</translation>
    </message>
    <message>
        <source>&amp;My Collection…</source>
        <translation>Gy&amp;űjteményem…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Megnyitás…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Legutóbbiak</translation>
    </message>
    <message>
        <source>Pas&amp;te a List…</source>
        <translation>Lista &amp;beillesztése…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>M&amp;entés</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Mentés má&amp;sként…</translation>
    </message>
    <message>
        <source>Earlier &amp;Versions…</source>
        <translation>Korábbi &amp;változatok…</translation>
    </message>
    <message>
        <source>&amp;Back Up Everything…</source>
        <translation>&amp;Teljes biztonsági mentés…</translation>
    </message>
    <message>
        <source>R&amp;estore a Backup…</source>
        <translation>Mentés v&amp;isszaállítása…</translation>
    </message>
    <message>
        <source>&amp;Print Cards…</source>
        <translation>Kártyák &amp;nyomtatása…</translation>
    </message>
    <message>
        <source>Print This Car&amp;d…</source>
        <translation>E kárt&amp;ya nyomtatása…</translation>
    </message>
    <message>
        <source>Print a Whole &amp;Faction…</source>
        <translation>Egész &amp;frakció nyomtatása…</translation>
    </message>
    <message>
        <source>M&amp;y Reference Cards…</source>
        <translation>Saját segé&amp;dkártyáim…</translation>
    </message>
    <message>
        <source>Pic&amp;k a Card Theme…</source>
        <translation>Ká&amp;rtyatéma választása…</translation>
    </message>
    <message>
        <source>S&amp;hare</source>
        <translation>Me&amp;gosztás</translation>
    </message>
    <message>
        <source>&amp;Close Tab</source>
        <translation>Lap be&amp;zárása</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Kilé&amp;pés</translation>
    </message>
    <message>
        <source>Make a &amp;PDF of Cards…</source>
        <translation>Kártyák &amp;PDF-be…</translation>
    </message>
</context>
<context>
    <name>gui/menus/games_menu</name>
    <message>
        <source>&amp;Games</source>
        <translation>&amp;Játékok</translation>
    </message>
    <message>
        <source>&amp;Install a Game…</source>
        <translation>Játék &amp;telepítése…</translation>
    </message>
    <message>
        <source>&amp;Games and Updates…</source>
        <translation>Játékok és &amp;frissítések…</translation>
    </message>
    <message>
        <source>&amp;Correct This Card…</source>
        <translation>E &amp;kártya javítása…</translation>
    </message>
    <message>
        <source>Add a &amp;Unit of Your Own…</source>
        <translation>&amp;Saját egység hozzáadása…</translation>
    </message>
    <message>
        <source>Co&amp;rrections…</source>
        <translation>&amp;Javítások…</translation>
    </message>
    <message>
        <source>&amp;Export Corrections…</source>
        <translation>Javítások &amp;exportálása…</translation>
    </message>
    <message>
        <source>I&amp;mport Corrections…</source>
        <translation>Javítások &amp;importálása…</translation>
    </message>
</context>
<context>
    <name>gui/menus/help_menu</name>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Súgó</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Kézikönyv (angolul)</translation>
    </message>
    <message>
        <source>&amp;About Listbuilder</source>
        <translation>A Listbuilder &amp;névjegye</translation>
    </message>
    <message>
        <source>Listbuilder {version}

Free software under the MIT licence. It is unofficial: the games belong to their publishers. It uses Qt, under the LGPL, and the Barlow typeface, under the OFL.</source>
        <translation>Listbuilder {version}

Szabad szoftver MIT-licenc alatt. Nem hivatalos: a játékok a kiadóik tulajdonai. A Qt-t (LGPL) és a Barlow betűtípust (OFL) használja.</translation>
    </message>
    <message>
        <source>About Listbuilder</source>
        <translation>A Listbuilder névjegye</translation>
    </message>
</context>
<context>
    <name>gui/menus/list_menu</name>
    <message>
        <source>&amp;List</source>
        <translation>&amp;Lista</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>Át&amp;nevezés</translation>
    </message>
    <message>
        <source>N&amp;otes…</source>
        <translation>&amp;Jegyzetek…</translation>
    </message>
    <message>
        <source>&amp;Faction and Format…</source>
        <translation>&amp;Frakció és formátum…</translation>
    </message>
    <message>
        <source>&amp;Add a Force…</source>
        <translation>&amp;Sereg hozzáadása…</translation>
    </message>
    <message>
        <source>Pin to a &amp;Data Version</source>
        <translation>&amp;Rögzítés egy adatverzióhoz</translation>
    </message>
    <message>
        <source>Go to the First &amp;Problem</source>
        <translation>Ugrás az első &amp;problémára</translation>
    </message>
    <message>
        <source>&amp;Complete My List…</source>
        <translation>Lista &amp;kiegészítése…</translation>
    </message>
    <message>
        <source>Fill in My Arm&amp;y…</source>
        <translation>Sere&amp;gem kitöltése…</translation>
    </message>
    <message>
        <source>At a &amp;Glance…</source>
        <translation>Á&amp;ttekintés…</translation>
    </message>
    <message>
        <source>&amp;Matchup…</source>
        <translation>&amp;Erőviszonyok…</translation>
    </message>
    <message>
        <source>What to &amp;Buy and Paint…</source>
        <translation>&amp;Mit kell megvenni és kifesteni…</translation>
    </message>
</context>
<context>
    <name>gui/menus/play_menu</name>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Csata</translation>
    </message>
    <message>
        <source>&amp;Play in the Browser</source>
        <translation>Játék a &amp;böngészőben</translation>
    </message>
    <message>
        <source>&amp;Games Played…</source>
        <translation>&amp;Lejátszott csaták…</translation>
    </message>
</context>
<context>
    <name>gui/menus/view_menu</name>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Nézet</translation>
    </message>
    <message>
        <source>&amp;Search the Catalogue</source>
        <translation>&amp;Keresés a katalógusban</translation>
    </message>
    <message>
        <source>Go to the &amp;Units</source>
        <translation>Ugrás az &amp;egységekre</translation>
    </message>
    <message>
        <source>Go to the &amp;Loadout</source>
        <translation>Ugrás a &amp;felszerelésre</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>A &amp;rendszer szerint</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Világos</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Sötét</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Téma</translation>
    </message>
    <message>
        <source>L&amp;anguage</source>
        <translation>&amp;Nyelv (Language)</translation>
    </message>
</context>
<context>
    <name>gui/odds/chart</name>
    <message>
        <source>Chance of each amount of damage</source>
        <translation>Az egyes sebzésértékek esélye</translation>
    </message>
    <message>
        <source>{damage} damage: {chance}</source>
        <translation>{damage} sebzés: {chance}</translation>
    </message>
</context>
<context>
    <name>gui/odds/hand</name>
    <message>
        <source>Draw another hand</source>
        <translation>Új kéz húzása</translation>
    </message>
    <message>
        <source>In the opening hand: {chance} · any {kind} {kind_chance}</source>
        <translation>A kezdő kézben: {chance} · bármely {kind}: {kind_chance}</translation>
    </message>
    <message>
        <source>A sample hand: {cards}</source>
        <translation>Egy mintakéz: {cards}</translation>
    </message>
</context>
<context>
    <name>gui/odds/heat_map</name>
    <message>
        <source>{attacker} against {target}: {result}</source>
        <translation>{attacker}, {target} ellen: {result}</translation>
    </message>
    <message>
        <source>Each attacker against each target</source>
        <translation>Minden támadó minden célpont ellen</translation>
    </message>
</context>
<context>
    <name>gui/odds/loadouts</name>
    <message>
        <source>Best loadouts for {unit}</source>
        <translation>{unit} legjobb felszerelései</translation>
    </message>
    <message>
        <source>Fit this loadout</source>
        <translation>Felszerelés így</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Célpont</translation>
    </message>
    <message>
        <source>Situation</source>
        <translation>Helyzet</translation>
    </message>
    <message>
        <source>Ranked by mean damage from one round of attacks with every weapon in range.</source>
        <translation>Sorrend: egy támadási kör átlagos sebzése minden hatótávon belüli fegyverrel.</translation>
    </message>
    <message>
        <source>Loadouts, best first</source>
        <translation>Felszerelések, elöl a legjobb</translation>
    </message>
    <message>
        <source>Destroys</source>
        <translation>Megöli</translation>
    </message>
    <message>
        <source>No loadout is legal.</source>
        <translation>Nincs szabályos felszerelés.</translation>
    </message>
    <message>
        <source>Some loadouts are not ranked. {why}</source>
        <translation>Néhány felszerelés nincs rangsorolva. {why}</translation>
    </message>
    <message>
        <source>{loadout} (fitted now)</source>
        <translation>{loadout} (jelenlegi)</translation>
    </message>
    <message>
        <source>The damage is the same with: {parts}.</source>
        <translation>A sebzés ugyanennyi ezekkel: {parts}.</translation>
    </message>
    <message>
        <source>Fit a loadout</source>
        <translation>Felszerelés alkalmazása</translation>
    </message>
</context>
<context>
    <name>gui/odds/matchup_dialog</name>
    <message>
        <source>Working out the matchup…</source>
        <translation>Az erőviszonyok számítása…</translation>
    </message>
    <message>
        <source>&amp;They attack me</source>
        <translation>Az &amp;ellenfél támad</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>Színezés</translation>
    </message>
    <message>
        <source>Share of health lost</source>
        <translation>Elvesztett életerő aránya</translation>
    </message>
    <message>
        <source>Chance to destroy</source>
        <translation>Elpusztítás esélye</translation>
    </message>
    <message>
        <source>What is counted and assumed</source>
        <translation>Mi számít, és mit feltételezünk</translation>
    </message>
    <message>
        <source>Damage by range</source>
        <translation>Sebzés távolság szerint</translation>
    </message>
    <message>
        <source>{attacker} against {target}</source>
        <translation>{attacker}, {target} ellen</translation>
    </message>
</context>
<context>
    <name>gui/odds/opponents</name>
    <message>
        <source>Typical targets</source>
        <translation>Tipikus célpontok</translation>
    </message>
    <message>
        <source>From the Library…</source>
        <translation>A könyvtárból…</translation>
    </message>
    <message>
        <source>From a File…</source>
        <translation>Fájlból…</translation>
    </message>
    <message>
        <source>Choose the Opponent’s List</source>
        <translation>Az ellenfél listájának kiválasztása</translation>
    </message>
    <message>
        <source>Reading the library…</source>
        <translation>A könyvtár beolvasása…</translation>
    </message>
    <message>
        <source>The library has no list of this game.</source>
        <translation>A könyvtárban nincs lista ehhez a játékhoz.</translation>
    </message>
    <message>
        <source>Lists in the library</source>
        <translation>A könyvtár listái</translation>
    </message>
</context>
<context>
    <name>gui/odds/panel</name>
    <message>
        <source>Odds</source>
        <translation>Esélyek</translation>
    </message>
    <message>
        <source>Best loadouts…</source>
        <translation>Legjobb felszerelés…</translation>
    </message>
    <message>
        <source>If all attack: {weapons}</source>
        <translation>Ha mind támad: {weapons}</translation>
    </message>
    <message numerus="yes">
        <source>Not counted: {rules} and {n} more</source>
        <extracomment>For one: Not counted: {rules} and {n} more</extracomment>
        <translation>
            <numerusform>Nincs beszámítva: {rules} és még {n}</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gui/odds/popup</name>
    <message>
        <source>Weapon, target and situation</source>
        <translation>Fegyver, célpont és helyzet</translation>
    </message>
</context>
<context>
    <name>gui/odds/question</name>
    <message>
        <source>{card} through {model}</source>
        <translation>{card} ({model} révén)</translation>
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
        <translation>{inches}″-ig: {damage} sebzés</translation>
    </message>
    <message>
        <source>No damage is known at any range.</source>
        <translation>Egyik távolságra sem ismert a sebzés.</translation>
    </message>
</context>
<context>
    <name>gui/odds/sentence</name>
    <message>
        <source>Choose the weapon, the target and the situation</source>
        <translation>Fegyver, célpont és helyzet kiválasztása</translation>
    </message>
    <message>
        <source>{weapon} against {target}</source>
        <translation>{weapon}, {target} ellen</translation>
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
        <translation>{rule} (célpont)</translation>
    </message>
</context>
<context>
    <name>gui/odds/target_picker</name>
    <message>
        <source>Where the target is from</source>
        <translation>Honnan való a célpont</translation>
    </message>
    <message>
        <source>No unit chosen</source>
        <translation>Nincs kiválasztott egység</translation>
    </message>
</context>
<context>
    <name>gui/open_save/autosave</name>
    <message>
        <source>An unexpected error got in the way: {error}.</source>
        <translation>Váratlan hiba történt: {error}.</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Mentés másként…</translation>
    </message>
    <message>
        <source>Another program changed this list’s file, and it cannot be read: {reason} The file is left alone; your own changes will be kept beside it.</source>
        <translation>Egy másik program módosította a lista fájlját, és az nem olvasható: {reason} A fájl érintetlen marad; a módosításaid mellé kerülnek.</translation>
    </message>
    <message>
        <source>Another program changed this list. Undo takes you back to your version.</source>
        <translation>Egy másik program módosította a listát. A Visszavonás visszahozza a te változatodat.</translation>
    </message>
    <message>
        <source>Change made outside</source>
        <translation>Külső módosítás</translation>
    </message>
    <message>
        <source>The game’s data has changed since this list was saved. {list}.</source>
        <translation>A játék adatai megváltoztak a lista mentése óta. {list}.</translation>
    </message>
    <message>
        <source>That change was not made. {reason}</source>
        <translation>Ez a módosítás nem történt meg. {reason}</translation>
    </message>
    <message>
        <source>This list’s file has gone, perhaps deleted by a sync. Unless you keep or edit the list, it goes to the bin when you close it.</source>
        <translation>A lista fájlja eltűnt, talán egy szinkronizálás törölte. Ha nem tartod meg és nem szerkeszted a listát, bezáráskor a kukába kerül.</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Megtartás</translation>
    </message>
    <message>
        <source>Your changes are kept in the library. {file} itself changes only when you save.</source>
        <translation>A módosításaid a könyvtárban vannak. Maga a fájl ({file}) csak mentéskor változik.</translation>
    </message>
    <message>
        <source>{reason} Your changes are safe in a spare copy, which joins the library at the next start unless saving works again before then.</source>
        <translation>{reason} A módosításaid biztonságban vannak egy tartalék másolatban, amely a következő indításkor a könyvtárba kerül, ha addig nem sikerül a mentés.</translation>
    </message>
    <message>
        <source>{reason} Your latest changes are not saved.</source>
        <translation>{reason} A legutóbbi módosításaid nincsenek elmentve.</translation>
    </message>
</context>
<context>
    <name>gui/open_save/opening</name>
    <message>
        <source>Lists ({patterns});;All files (*)</source>
        <translation>Listák ({patterns});;Minden fájl (*)</translation>
    </message>
    <message>
        <source>Restore a version</source>
        <translation>Változat visszaállítása</translation>
    </message>
    <message>
        <source>Select it in the Library and choose “Earlier versions…”.</source>
        <translation>Jelöld ki a Könyvtárban, és válaszd ezt: „Korábbi változatok…”.</translation>
    </message>
    <message>
        <source>Replace unmatched names</source>
        <translation>Ismeretlen nevek cseréje</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Importálás…</translation>
    </message>
</context>
<context>
    <name>gui/open_save/reloading</name>
    <message>
        <source>Match with the new data</source>
        <translation>Egyeztetés az új adatokkal</translation>
    </message>
</context>
<context>
    <name>gui/open_save/saving</name>
    <message>
        <source>Lists (*.roster)</source>
        <translation>Listák (*.roster)</translation>
    </message>
    <message>
        <source>“{name}” is not saved. {reason}</source>
        <translation>„{name}” nincs elmentve. {reason}</translation>
    </message>
    <message>
        <source>Saved in the library.</source>
        <translation>Elmentve a könyvtárba.</translation>
    </message>
    <message>
        <source>Saved as {file}.</source>
        <translation>Elmentve {file} néven.</translation>
    </message>
    <message>
        <source>The list that it replaced is in the bin.</source>
        <translation>A lecserélt lista a kukába került.</translation>
    </message>
</context>
<context>
    <name>gui/open_save/tab_bar</name>
    <message>
        <source>Open lists</source>
        <translation>Megnyitott listák</translation>
    </message>
    <message>
        <source>+ New list</source>
        <translation>+ Új lista</translation>
    </message>
</context>
<context>
    <name>gui/open_save/tabs</name>
    <message>
        <source>Install a Game…</source>
        <translation>Játék telepítése…</translation>
    </message>
</context>
<context>
    <name>gui/play/browser</name>
    <message>
        <source>Writing the list…</source>
        <translation>A lista írása…</translation>
    </message>
    <message>
        <source>Opened in your browser. For a phone, save the web page from Share.</source>
        <translation>Megnyílt a böngésződben. Telefonra a Megosztás alól mentsd el a weboldalt.</translation>
    </message>
    <message>
        <source>No browser could be started. The page is {file}.</source>
        <translation>Nem sikerült böngészőt indítani. Az oldal itt van: {file}.</translation>
    </message>
</context>
<context>
    <name>gui/play/record_dialog</name>
    <message>
        <source>Games Played</source>
        <translation>Lejátszott csaták</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Dátum</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Eredmény</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Szerkesztés…</translation>
    </message>
    <message>
        <source>Paste a result code</source>
        <translation>Eredménykód beillesztése</translation>
    </message>
    <message>
        <source>Type a result…</source>
        <translation>Eredmény beírása…</translation>
    </message>
    <message>
        <source>This record is private. No shared list carries it.</source>
        <translation>Ez a napló magánjellegű. Megosztott listába nem kerül bele.</translation>
    </message>
    <message>
        <source>This game was played with another list. Record it for this one?</source>
        <translation>Ezt a csatát másik listával játszottad. Ehhez jegyzed fel?</translation>
    </message>
    <message>
        <source>Record it</source>
        <translation>Feljegyzés</translation>
    </message>
    <message>
        <source>Remove the game of {date}?</source>
        <translation>Eltávolítod ezt a csatát: {date}?</translation>
    </message>
    <message>
        <source>No game yet. The play page gives a result code as a game ends.</source>
        <translation>Még nincs csata. A játékoldal a csata végén eredménykódot ad.</translation>
    </message>
    <message>
        <source>{file} cannot be read.</source>
        <translation>{file} nem olvasható.</translation>
    </message>
</context>
<context>
    <name>gui/play/records</name>
    <message>
        <source>Looking for its list…</source>
        <translation>A listájának keresése…</translation>
    </message>
    <message>
        <source>This game’s list is not in the library. Open a list, and paste the code under Play ▸ Games Played.</source>
        <translation>E csata listája nincs a könyvtárban. Nyiss meg egy listát, és illeszd be a kódot itt: Csata ▸ Lejátszott csaták.</translation>
    </message>
</context>
<context>
    <name>gui/play/result_form</name>
    <message>
        <source>Won</source>
        <translation>Győzelem</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Döntetlen</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Vereség</translation>
    </message>
    <message>
        <source>A Game’s Result</source>
        <translation>A csata eredménye</translation>
    </message>
    <message>
        <source>Your score</source>
        <translation>A te pontjaid</translation>
    </message>
    <message>
        <source>Their score</source>
        <translation>Az ellenfél pontjai</translation>
    </message>
</context>
<context>
    <name>gui/printing/card_ticks</name>
    <message>
        <source>Cards to print</source>
        <translation>Nyomtatandó kártyák</translation>
    </message>
    <message>
        <source>{card} (changed)</source>
        <translation>{card} (változott)</translation>
    </message>
    <message>
        <source>{card}, no. {copy}</source>
        <translation>{card}, {copy}. példány</translation>
    </message>
</context>
<context>
    <name>gui/printing/commands</name>
    <message>
        <source>Gathering the cards…</source>
        <translation>A kártyák összegyűjtése…</translation>
    </message>
</context>
<context>
    <name>gui/printing/dialog</name>
    <message>
        <source>Print Cards</source>
        <translation>Kártyák nyomtatása</translation>
    </message>
    <message>
        <source>Laying out the cards…</source>
        <translation>A kártyák tördelése…</translation>
    </message>
    <message>
        <source>Tick Only Those</source>
        <translation>Csak ezek</translation>
    </message>
    <message>
        <source>Save Images…</source>
        <translation>Képek mentése…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Nyomtatás…</translation>
    </message>
    <message>
        <source>Save PDF…</source>
        <translation>PDF mentése…</translation>
    </message>
    <message>
        <source>My Reference Cards…</source>
        <translation>Saját segédkártyáim…</translation>
    </message>
    <message>
        <source>The preview was cancelled. Change a setting or a tick to make it again.</source>
        <translation>Az előnézet megszakítva. Módosíts egy beállítást vagy jelölést, hogy újra elkészüljön.</translation>
    </message>
    <message>
        <source>The cards have been redesigned since the last print, so they all differ.</source>
        <translation>A kártyák a legutóbbi nyomtatás óta új külsőt kaptak, ezért mind eltér.</translation>
    </message>
    <message numerus="yes">
        <source>{n} cards differ from the last print.</source>
        <extracomment>For one: {n} card differs from the last print.</extracomment>
        <translation>
            <numerusform>{n} kártya eltér a legutóbbi nyomtatástól.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing has changed since the last print.</source>
        <translation>A legutóbbi nyomtatás óta semmi sem változott.</translation>
    </message>
    <message>
        <source>Save PDF</source>
        <translation>PDF mentése</translation>
    </message>
    <message>
        <source>Writing the PDF…</source>
        <translation>A PDF írása…</translation>
    </message>
    <message>
        <source>Save Images In</source>
        <translation>Képek mentése ide</translation>
    </message>
    <message>
        <source>Writing the images…</source>
        <translation>A képek írása…</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>Semmi nem lett elmentve.</translation>
    </message>
    <message numerus="yes">
        <source>Sent {n} pages to the printer.</source>
        <extracomment>For one: Sent {n} page to the printer.</extracomment>
        <translation>
            <numerusform>{n} oldal elküldve a nyomtatóra.</numerusform>
        </translation>
    </message>
    <message>
        <source>Printing stopped. Pages already sent may still come out.</source>
        <translation>A nyomtatás leállt. A már elküldött oldalak még kijöhetnek.</translation>
    </message>
</context>
<context>
    <name>gui/printing/faction_dialog</name>
    <message>
        <source>Choose a faction</source>
        <translation>Válassz frakciót</translation>
    </message>
</context>
<context>
    <name>gui/printing/form</name>
    <message>
        <source>Duplex Test Page</source>
        <translation>Kétoldalas próbalap</translation>
    </message>
    <message>
        <source>The game’s own</source>
        <translation>A játék sajátja</translation>
    </message>
    <message>
        <source>Poker, 63.5 × 88.9 mm</source>
        <translation>Póker, 63,5 × 88,9 mm</translation>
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
        <translation>Fekvő, 127 × 89 mm</translation>
    </message>
    <message>
        <source>Full-width sheets</source>
        <translation>Teljes szélességű lapok</translation>
    </message>
    <message>
        <source>Deck cards</source>
        <translation>Paklilapok</translation>
    </message>
    <message>
        <source>The same</source>
        <translation>Ugyanaz</translation>
    </message>
    <message>
        <source>Reference cards</source>
        <translation>Segédkártyák</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papír</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>US Letter</translation>
    </message>
    <message>
        <source>Bleed</source>
        <translation>Kifutó</translation>
    </message>
    <message>
        <source>Fold only long cards</source>
        <translation>Csak a hosszúak hajtva</translation>
    </message>
    <message>
        <source>Two-sided (duplex)</source>
        <translation>Kétoldalas (duplex)</translation>
    </message>
    <message>
        <source>Fold every card</source>
        <translation>Minden kártya hajtva</translation>
    </message>
    <message>
        <source>Backs</source>
        <translation>Hátlapok</translation>
    </message>
    <message>
        <source>Flip on</source>
        <translation>Fordítás</translation>
    </message>
    <message>
        <source>The long edge</source>
        <translation>A hosszú élen</translation>
    </message>
    <message>
        <source>The short edge</source>
        <translation>A rövid élen</translation>
    </message>
    <message>
        <source>Offset right</source>
        <translation>Eltolás jobbra</translation>
    </message>
    <message>
        <source>Offset down</source>
        <translation>Eltolás lefelé</translation>
    </message>
    <message>
        <source>Cut marks</source>
        <translation>Vágójelek</translation>
    </message>
    <message>
        <source>My printer prints to the edge</source>
        <translation>A nyomtatóm szegély nélkül nyomtat</translation>
    </message>
    <message>
        <source>Fits four A6 cards on A4. Set the printer to borderless too.</source>
        <translation>Így négy A6-os kártya fér egy A4-es lapra. A nyomtatót is állítsd szegély nélkülire.</translation>
    </message>
    <message>
        <source>Save ink</source>
        <translation>Tintatakarékos</translation>
    </message>
    <message>
        <source>A numbered card for each copy</source>
        <translation>Számozott kártya példányonként</translation>
    </message>
    <message>
        <source>Core rules once, on keyword cards</source>
        <translation>Alapszabályok egyszer, külön kártyákon</translation>
    </message>
    <message>
        <source>List sheet for an opponent</source>
        <translation>Listalap az ellenfélnek</translation>
    </message>
    <message>
        <source>Play sheet and score grid</source>
        <translation>Játéklap ponttáblázattal</translation>
    </message>
    <message>
        <source>Tokens to cut out</source>
        <translation>Kivágható jelzők</translation>
    </message>
    <message>
        <source>Glossary of all these rules</source>
        <translation>Szójegyzék az összes szabállyal</translation>
    </message>
    <message>
        <source>Quick-reference cards</source>
        <translation>Segédkártyák</translation>
    </message>
    <message>
        <source>Include my notes</source>
        <translation>Jegyzeteim mellékelése</translation>
    </message>
    <message>
        <source>The list’s notes and tags go on the list sheet, into its QR code and into the PDF.</source>
        <translation>A lista jegyzetei és címkéi rákerülnek a listalapra, annak QR-kódjába és a PDF-be.</translation>
    </message>
</context>
<context>
    <name>gui/printing/own_cards_dialog</name>
    <message>
        <source>My Reference Cards</source>
        <translation>Saját segédkártyáim</translation>
    </message>
    <message>
        <source>Prints under the name</source>
        <translation>A név alá kerül</translation>
    </message>
    <message>
        <source>Such as 1 CP</source>
        <translation>Például 1 CP</translation>
    </message>
    <message>
        <source>Labels such as “When:” and “Effect:” print in bold, as do **starred** words.</source>
        <translation>A „When:”, „Effect:” és hasonló címkék félkövérek lesznek, ahogy a **csillagozott** szavak is.</translation>
    </message>
    <message>
        <source>Only with</source>
        <translation>Csak ezzel</translation>
    </message>
    <message>
        <source>A detachment or a unit; empty for any list</source>
        <translation>Különítmény vagy egység; üresen minden listához</translation>
    </message>
    <message>
        <source>New Card</source>
        <translation>Új kártya</translation>
    </message>
    <message>
        <source>These cards could not be read: {files}</source>
        <translation>Ezek a kártyák nem olvashatók: {files}</translation>
    </message>
    <message>
        <source>Close Without Saving</source>
        <translation>Bezárás mentés nélkül</translation>
    </message>
    <message>
        <source>Cards are saved as you type.</source>
        <translation>A kártyák gépelés közben mentődnek.</translation>
    </message>
    <message>
        <source>Delete “{card}”? This cannot be undone.</source>
        <translation>Törlöd ezt: „{card}”? Ez nem vonható vissza.</translation>
    </message>
    <message>
        <source>It prints with the open list.</source>
        <translation>A megnyitott listával együtt nyomtatódik.</translation>
    </message>
    <message>
        <source>It does not print with the open list, which lacks its faction or choice.</source>
        <translation>Nem nyomtatódik a megnyitott listával, mert abban nincs meg a frakciója vagy a választása.</translation>
    </message>
</context>
<context>
    <name>gui/printing/preview</name>
    <message>
        <source>Page preview</source>
        <translation>Oldal előnézete</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Előző</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Tovább</translation>
    </message>
    <message>
        <source>Page {page} of {pages}</source>
        <translation>{page}/{pages}. oldal</translation>
    </message>
    <message>
        <source>Nothing to print</source>
        <translation>Nincs mit nyomtatni</translation>
    </message>
</context>
<context>
    <name>gui/printing/printer</name>
    <message>
        <source>There is no printer. Add one in Windows’ settings, or save a PDF.</source>
        <translation>Nincs nyomtató. Adj hozzá egyet a Windows beállításaiban, vagy ments PDF-et.</translation>
    </message>
    <message>
        <source>Printing…</source>
        <translation>Nyomtatás…</translation>
    </message>
    <message>
        <source>The printer reported an error.</source>
        <translation>A nyomtató hibát jelzett.</translation>
    </message>
</context>
<context>
    <name>gui/progress_box</name>
    <message>
        <source>Stopping…</source>
        <translation>Leállítás…</translation>
    </message>
</context>
<context>
    <name>gui/rack/dialog</name>
    <message>
        <source>Search the cards</source>
        <translation>Keresés a kártyák között</translation>
    </message>
    <message>
        <source>Only those that this force can use</source>
        <translation>Csak amit ez a sereg használhat</translation>
    </message>
    <message>
        <source>Only those taken</source>
        <translation>Csak a kiválasztottak</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Újra</translation>
    </message>
    <message>
        <source>Click a card to take it or put it back. Right-click it to look up its rules.</source>
        <translation>Kattints egy kártyára, hogy bevedd vagy visszatedd. Jobb kattintással kikeresheted a szabályait.</translation>
    </message>
    <message>
        <source>{cards} of {n}+</source>
        <translation>{cards}/{n}+</translation>
    </message>
    <message>
        <source>Nothing in this force can use: {names}.</source>
        <translation>Ebben a seregben semmi sem tudja használni: {names}.</translation>
    </message>
    <message>
        <source>These cards are within the limits.</source>
        <translation>Ezek a kártyák megfelelnek a korlátoknak.</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>Kiválasztva</translation>
    </message>
    <message>
        <source>+ Take</source>
        <translation>+ Beveszem</translation>
    </message>
    <message>
        <source>The game’s data does not give this card’s text.</source>
        <translation>A játék adataiban nincs meg e kártya szövege.</translation>
    </message>
</context>
<context>
    <name>gui/rack/gallery</name>
    <message>
        <source>Add a Copy</source>
        <translation>Példány hozzáadása</translation>
    </message>
</context>
<context>
    <name>gui/rows/row_list</name>
    <message>
        <source>chosen</source>
        <translation>kiválasztva</translation>
    </message>
    <message>
        <source>not chosen</source>
        <translation>nincs kiválasztva</translation>
    </message>
</context>
<context>
    <name>gui/rows/row_painter</name>
    <message>
        <source>+ Add</source>
        <translation>+ Hozzáadás</translation>
    </message>
</context>
<context>
    <name>gui/rule_links</name>
    <message>
        <source>Look Up “{name}”</source>
        <translation>„{name}” kikeresése</translation>
    </message>
</context>
<context>
    <name>gui/setup/faction_tile</name>
    <message>
        <source>New {faction} list</source>
        <translation>Új {faction} lista</translation>
    </message>
</context>
<context>
    <name>gui/setup/force_dialog</name>
    <message>
        <source>Add a force</source>
        <translation>Sereg hozzáadása</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>Sereg</translation>
    </message>
    <message>
        <source>Select a force in the list, and the units that you add will join it.</source>
        <translation>Jelölj ki egy sereget a listában, és az új egységek abba kerülnek.</translation>
    </message>
    <message>
        <source>{force}, inside {owner}</source>
        <translation>{force}, ezen belül: {owner}</translation>
    </message>
</context>
<context>
    <name>gui/setup/questions_dialog</name>
    <message>
        <source>You can change these later, at the top of the list.</source>
        <translation>Ezeket később a lista tetején módosíthatod.</translation>
    </message>
</context>
<context>
    <name>gui/setup/setup_dialog</name>
    <message>
        <source>Faction and format</source>
        <translation>Frakció és formátum</translation>
    </message>
    <message>
        <source>Every choice is kept. What no longer fits is shown as a problem.</source>
        <translation>Minden választás megmarad. Ami már nem illik bele, problémaként jelenik meg.</translation>
    </message>
    <message>
        <source>On the terms of {event}</source>
        <translation>{event} kiírása szerint</translation>
    </message>
    <message>
        <source>Change the set-up</source>
        <translation>Beállítások módosítása</translation>
    </message>
</context>
<context>
    <name>gui/setup/setup_form</name>
    <message>
        <source>As the game sets it</source>
        <translation>A játék szerint</translation>
    </message>
    <message>
        <source>The faction’s own</source>
        <translation>A frakció sajátja</translation>
    </message>
</context>
<context>
    <name>gui/setup/start_page</name>
    <message>
        <source>Install more games…</source>
        <translation>További játékok telepítése…</translation>
    </message>
    <message>
        <source>Choose a faction to start a list</source>
        <translation>Válassz frakciót az új listához</translation>
    </message>
    <message>
        <source>Or open an example</source>
        <translation>Vagy nyiss meg egy példát</translation>
    </message>
</context>
<context>
    <name>gui/sharing/compare_dialog</name>
    <message>
        <source>Compare Lists</source>
        <translation>Listák összehasonlítása</translation>
    </message>
    <message>
        <source>The list on the left</source>
        <translation>A bal oldali lista</translation>
    </message>
    <message>
        <source>The list on the right</source>
        <translation>A jobb oldali lista</translation>
    </message>
    <message>
        <source>The two lists</source>
        <translation>A két lista</translation>
    </message>
    <message>
        <source>Show only &amp;differences</source>
        <translation>Csak az &amp;eltérések</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Összehasonlítás…</translation>
    </message>
    <message numerus="yes">
        <source>{n} differences</source>
        <extracomment>For one: {n} difference</extracomment>
        <translation>
            <numerusform>{n} eltérés</numerusform>
        </translation>
    </message>
    <message>
        <source>Left only</source>
        <translation>Csak bal oldalt</translation>
    </message>
    <message>
        <source>Right only</source>
        <translation>Csak jobb oldalt</translation>
    </message>
</context>
<context>
    <name>gui/sharing/paste_box</name>
    <message>
        <source>Paste a List</source>
        <translation>Lista beillesztése</translation>
    </message>
    <message>
        <source>Paste a share code, list text or a list file here, or drop a file or a PDF.</source>
        <translation>Illessz ide megosztási kódot, listaszöveget vagy listafájlt, vagy húzz ide egy fájlt vagy PDF-et.</translation>
    </message>
    <message>
        <source>The list to import</source>
        <translation>Az importálandó lista</translation>
    </message>
    <message>
        <source>Lists found</source>
        <translation>Talált listák</translation>
    </message>
    <message>
        <source>Armies that fit</source>
        <translation>Szóba jövő seregek</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importálás</translation>
    </message>
    <message>
        <source>Choose a File</source>
        <translation>Fájl választása</translation>
    </message>
    <message>
        <source>Which army is this?</source>
        <translation>Melyik sereg ez?</translation>
    </message>
    <message>
        <source>What you paste is shown here before anything is imported.</source>
        <translation>Amit beillesztesz, importálás előtt itt jelenik meg.</translation>
    </message>
    <message numerus="yes">
        <source>Import {n} Lists</source>
        <extracomment>For one: Import {n} List</extracomment>
        <translation>
            <numerusform>{n} lista importálása</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gui/sharing/preview</name>
    <message>
        <source>What the list holds</source>
        <translation>A lista tartalma</translation>
    </message>
    <message>
        <source>Attached to {unit}</source>
        <translation>Ehhez csatolva: {unit}</translation>
    </message>
    <message>
        <source>Matched</source>
        <translation>Felismerve</translation>
    </message>
    <message>
        <source>Not matched</source>
        <translation>Ismeretlen</translation>
    </message>
    <message>
        <source>Use {name}</source>
        <translation>Legyen {name}</translation>
    </message>
    <message>
        <source>“{game}” is not installed, so this list can only be read. Install that game from the Games menu to check, edit and print it.</source>
        <translation>„{game}” nincs telepítve, ezért ez a lista csak olvasható. Az ellenőrzéséhez, szerkesztéséhez és nyomtatásához telepítsd a játékot a Játékok menüből.</translation>
    </message>
    <message numerus="yes">
        <source>{n} items matched nothing. Unless you replace them, they stay in the list as written.</source>
        <extracomment>For one: {n} item matched nothing. Unless you replace it, it stays in the list as written.</extracomment>
        <translation>
            <numerusform>{n} tétel ismeretlen. Amit nem cserélsz le, változatlanul a listában marad.</numerusform>
        </translation>
    </message>
    <message>
        <source>Some items are not in this game’s data. They stay in the list as written.</source>
        <translation>Néhány tétel nem szerepel a játék adataiban. Ezek változatlanul a listában maradnak.</translation>
    </message>
    <message numerus="yes">
        <source>{n} lines were not read, so the list is not confirmed.</source>
        <extracomment>For one: {n} line was not read, so the list is not confirmed.</extracomment>
        <translation>
            <numerusform>{n} sor nem lett beolvasva, ezért a lista nincs megerősítve.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every item is kept as it was written.</source>
        <translation>Minden tétel úgy marad, ahogy le volt írva.</translation>
    </message>
    <message>
        <source>Every item was matched.</source>
        <translation>Minden tételt sikerült felismerni.</translation>
    </message>
</context>
<context>
    <name>gui/sharing/share_menu</name>
    <message>
        <source>&amp;Include My Notes</source>
        <translation>&amp;Jegyzeteim mellékelése</translation>
    </message>
    <message>
        <source>Copy a Short &amp;Code for Chat</source>
        <translation>Rövid &amp;kód másolása csevegéshez</translation>
    </message>
    <message>
        <source>Copy as Plain &amp;Text</source>
        <translation>Másolás egyszerű &amp;szövegként</translation>
    </message>
    <message>
        <source>Copy as &amp;Markdown</source>
        <translation>Másolás &amp;Markdownként</translation>
    </message>
    <message>
        <source>Copy as the Official &amp;App’s Text</source>
        <translation>Másolás a hivatalos &amp;app szövegeként</translation>
    </message>
    <message>
        <source>Copy in WTC &amp;Form</source>
        <translation>Másolás WTC-&amp;formátumban</translation>
    </message>
    <message>
        <source>Save a &amp;List File to Send…</source>
        <translation>&amp;Listafájl mentése küldéshez…</translation>
    </message>
    <message>
        <source>Save as a &amp;Web Page with Cards…</source>
        <translation>Mentés &amp;weboldalként, kártyákkal…</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Weboldal</translation>
    </message>
    <message>
        <source>Save as Plain Te&amp;xt…</source>
        <translation>Mentés &amp;egyszerű szövegként…</translation>
    </message>
    <message>
        <source>Save for &amp;New Recruit or BattleScribe…</source>
        <translation>Mentés &amp;New Recruit vagy BattleScribe számára…</translation>
    </message>
    <message>
        <source>Roster</source>
        <translation>Seregfájl</translation>
    </message>
    <message>
        <source>Copied. Paste it wherever you like.</source>
        <translation>Kimásolva. Illeszd be, ahová szeretnéd.</translation>
    </message>
    <message>
        <source>Copied, with your notes.</source>
        <translation>Másolva, a jegyzeteiddel együtt.</translation>
    </message>
    <message>
        <source>Saved as {file}, with your notes.</source>
        <translation>Mentve a jegyzeteiddel együtt: {file}.</translation>
    </message>
</context>
<context>
    <name>gui/theme_dialog</name>
    <message>
        <source>Card Theme</source>
        <translation>Kártyatéma</translation>
    </message>
    <message>
        <source>Emblem</source>
        <translation>Embléma</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Betűtípus</translation>
    </message>
    <message>
        <source>Use the Game’s Own</source>
        <translation>A játék sajátja</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Szín</translation>
    </message>
    <message>
        <source>The font serves every faction of this game. The theme’s file can also change sizes and the colours of phases and kinds of card.</source>
        <translation>A betűtípus a játék minden frakciójára érvényes. A téma fájljában a méretek, valamint a fázisok és kártyafajták színei is módosíthatók.</translation>
    </message>
    <message>
        <source>Show the File</source>
        <translation>Fájl mutatása</translation>
    </message>
</context>
<context>
    <name>language</name>
    <message>
        <source>Machine-translated</source>
        <translation>Gépi fordítás</translation>
    </message>
</context>
<context>
    <name>language_choice</name>
    <message>
        <source>There is no language “{code}”. Use one of: {codes}.</source>
        <translation>Nincs „{code}” nyelv. Választható: {codes}.</translation>
    </message>
</context>
<context>
    <name>library/backup</name>
    <message>
        <source>There is more than a backup can hold. Remove a game, or empty the bin.</source>
        <translation>Ez több, mint amennyi egy mentésbe fér. Távolíts el egy játékot, vagy ürítsd ki a kukát.</translation>
    </message>
    <message>
        <source>{name} (from backup)</source>
        <translation>{name} (mentésből)</translation>
    </message>
</context>
<context>
    <name>library/backup_zip</name>
    <message>
        <source>{file} is damaged, or is not a zip file. Nothing was restored.</source>
        <translation>{file} sérült, vagy nem zip-fájl. Semmi nem lett visszaállítva.</translation>
    </message>
    <message>
        <source>{file} is from a newer Listbuilder. Update to restore it.</source>
        <translation>{file} újabb Listbuilderből való. A visszaállításához frissíts.</translation>
    </message>
    <message>
        <source>{file} is not a Listbuilder backup.</source>
        <translation>{file} nem a Listbuilder biztonsági mentése.</translation>
    </message>
    <message>
        <source>{file} holds far more than a backup does. Nothing was restored.</source>
        <translation>{file} jóval többet tartalmaz, mint egy biztonsági mentés. Semmi nem lett visszaállítva.</translation>
    </message>
    <message>
        <source>{file} holds “{name}”, which no backup does. Nothing was restored.</source>
        <translation>{file} olyasmit tartalmaz, ami nem való mentésbe: „{name}”. Semmi nem lett visszaállítva.</translation>
    </message>
</context>
<context>
    <name>library/collection</name>
    <message>
        <source>Your collection in {file} cannot be read ({reason}). It is left as it is: restore a backup, or move the file away to start again.</source>
        <translation>A gyűjteményed ({file}) nem olvasható ({reason}). A fájl érintetlen marad: állíts vissza egy mentést, vagy helyezd át a fájlt, és kezdd újra.</translation>
    </message>
</context>
<context>
    <name>library/collection_csv</name>
    <message>
        <source>It has more cells than there are headings.</source>
        <translation>Több cellája van, mint ahány fejléc.</translation>
    </message>
    <message>
        <source>At most {n} of a model can be recorded.</source>
        <translation>Egy modellből legfeljebb {n} rögzíthető.</translation>
    </message>
    <message>
        <source>Row {n} ({row}): {why}</source>
        <translation>{n}. sor ({row}): {why}</translation>
    </message>
    <message>
        <source>No game called “{name}” is installed.</source>
        <translation>Nincs „{name}” nevű játék telepítve.</translation>
    </message>
    <message>
        <source>It names no model.</source>
        <translation>Nem nevez meg modellt.</translation>
    </message>
    <message>
        <source>There is no such model. Is it {name}?</source>
        <translation>Nincs ilyen modell. Talán {name}?</translation>
    </message>
    <message>
        <source>There is no such model.</source>
        <translation>Nincs ilyen modell.</translation>
    </message>
    <message>
        <source>“{value}” under {column} is not a whole number.</source>
        <translation>„{value}” nem egész szám ({column} oszlop).</translation>
    </message>
    <message>
        <source>It gives no number.</source>
        <translation>Nincs benne szám.</translation>
    </message>
    <message>
        <source>More are built or painted than are owned.</source>
        <translation>Több van összerakva vagy kifestve, mint amennyi megvan.</translation>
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
        <translation>Megvan</translation>
    </message>
    <message>
        <source>Built</source>
        <translation>Összerakva</translation>
    </message>
    <message>
        <source>Painted</source>
        <translation>Kifestve</translation>
    </message>
    <message>
        <source>The file is too large for a collection: the limit is 2 MB.</source>
        <translation>A fájl túl nagy egy gyűjteményhez: legfeljebb 2 MB lehet.</translation>
    </message>
    <message>
        <source>The file is not plain text. In your spreadsheet, save it as CSV.</source>
        <translation>A fájl nem egyszerű szöveg. Mentsd a táblázatkezelődben CSV formátumban.</translation>
    </message>
    <message>
        <source>The file cannot be read as CSV ({reason}). Look for a stray quote.</source>
        <translation>A fájl nem olvasható CSV-ként ({reason}). Keress benne felesleges idézőjelet.</translation>
    </message>
    <message>
        <source>No row of headings was found. It needs “Model”, and “Owned”, “Built” or “Painted”.</source>
        <translation>Nincs fejlécsor. Kell bele „Modell”, valamint „Megvan”, „Összerakva” vagy „Kifestve”.</translation>
    </message>
    <message>
        <source>Two columns are headed “{name}”. Rename one.</source>
        <translation>Két oszlop neve is „{name}”. Nevezd át az egyiket.</translation>
    </message>
</context>
<context>
    <name>library/folder</name>
    <message>
        <source>The library’s folder, {folder}, cannot be opened: {reason}.</source>
        <translation>A könyvtár mappája ({folder}) nem nyitható meg: {reason}.</translation>
    </message>
    <message>
        <source>{name} (rescued)</source>
        <translation>{name} (megmentett)</translation>
    </message>
</context>
<context>
    <name>library/list_saver</name>
    <message>
        <source>{theirs} was also changed by another program, so both are kept: that file is as it was left, and your changes are in the library as {ours}.</source>
        <translation>Ezt a fájlt egy másik program is módosította: {theirs}. Mindkét változat megmarad: a fájl érintetlen, a módosításaid pedig {ours} néven vannak a könyvtárban.</translation>
    </message>
    <message>
        <source>{name} (my changes)</source>
        <translation>{name} (saját módosítások)</translation>
    </message>
    <message>
        <source>This list would not open again: {reason} Undo the last change.</source>
        <translation>Ez a lista nem nyílna meg újra: {reason} Vond vissza az utolsó módosítást.</translation>
    </message>
</context>
<context>
    <name>library/protected_places</name>
    <message>
        <source>That folder holds a game’s own data. Choose another.</source>
        <translation>Ebben a mappában egy játék adatai vannak. Válassz másikat.</translation>
    </message>
    <message>
        <source>That folder holds your events’ entries. Choose another.</source>
        <translation>Ebben a mappában a versenyeid nevezései vannak. Válassz másikat.</translation>
    </message>
    <message>
        <source>Listbuilder clears that folder out from time to time. Choose another.</source>
        <translation>Ezt a mappát a Listbuilder időnként kiüríti. Válassz másikat.</translation>
    </message>
    <message>
        <source>{file} is a list file. Choose another name.</source>
        <translation>{file} egy listafájl. Válassz másik nevet.</translation>
    </message>
</context>
<context>
    <name>library/size_limits</name>
    <message>
        <source>A list can hold at most {most} copies of one thing.</source>
        <translation>Egy listában ugyanabból legfeljebb {most} példány lehet.</translation>
    </message>
    <message>
        <source>A list can hold at most {most} units and parts.</source>
        <translation>Egy listában legfeljebb {most} egység és alkatrész lehet.</translation>
    </message>
    <message>
        <source>A list can hold at most {most} forces.</source>
        <translation>Egy listában legfeljebb {most} sereg lehet.</translation>
    </message>
    <message>
        <source>A list can nest its items at most {most} deep.</source>
        <translation>Egy lista tételei legfeljebb {most} szint mélyen ágyazhatók egymásba.</translation>
    </message>
    <message>
        <source>A list’s notes, names and tags can hold at most {most} characters in all.</source>
        <translation>Egy lista jegyzetei, nevei és címkéi összesen legfeljebb {most} karakterből állhatnak.</translation>
    </message>
    <message>
        <source>A list’s size can be at most {most}.</source>
        <translation>Egy lista mérete legfeljebb {most} lehet.</translation>
    </message>
</context>
<context>
    <name>library/update_impact</name>
    <message>
        <source>Pinned, so it stays on {version}</source>
        <translation>Rögzítve, ezért ezen a verzión marad: {version}</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>Nincs változás</translation>
    </message>
    <message>
        <source>You have no lists for this game.</source>
        <translation>Ehhez a játékhoz nincs listád.</translation>
    </message>
    <message>
        <source>None of your lists changes.</source>
        <translation>Egyik listád sem változik.</translation>
    </message>
    <message numerus="yes">
        <source>{n} of your lists change.</source>
        <extracomment>For one: {n} of your lists changes.</extracomment>
        <translation>
            <numerusform>{n} listád változik.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} are no longer legal.</source>
        <extracomment>For one: {n} is no longer legal.</extracomment>
        <translation>
            <numerusform>{n} már nem szabályos.</numerusform>
        </translation>
    </message>
    <message>
        <source>New problem: {problem}</source>
        <translation>Új probléma: {problem}</translation>
    </message>
    <message>
        <source>Solved: {problem}</source>
        <translation>Megoldva: {problem}</translation>
    </message>
</context>
<context>
    <name>play/data</name>
    <message>
        <source>D6</source>
        <translation>D6</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Akció</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Erő</translation>
    </message>
</context>
<context>
    <name>play/notes</name>
    <message>
        <source>Rules of this list</source>
        <translation>A lista szabályai</translation>
    </message>
</context>
<context>
    <name>play/result_code</name>
    <message>
        <source>This holds no result code. One starts with LBR1-.</source>
        <translation>Ebben nincs eredménykód. Az így kezdődik: LBR1-.</translation>
    </message>
    <message>
        <source>This result code is cut short or mistyped. Copy it again.</source>
        <translation>Ez az eredménykód csonka vagy elgépelt. Másold ki újra.</translation>
    </message>
    <message>
        <source>This result code is from a newer Listbuilder. Update to read it.</source>
        <translation>Ez az eredménykód újabb Listbuilderből való. Frissíts, hogy beolvashasd.</translation>
    </message>
</context>
<context>
    <name>play/turns</name>
    <message>
        <source>Opponent: {step}</source>
        <translation>Ellenfél: {step}</translation>
    </message>
    <message>
        <source>Opponent’s turn</source>
        <translation>Az ellenfél köre</translation>
    </message>
    <message>
        <source>Mark the damage that you take.</source>
        <translation>Jelöld az elszenvedett sebzést.</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>Előkészítés</translation>
    </message>
    <message>
        <source>Tap Next to start.</source>
        <translation>A kezdéshez koppints a Tovább gombra.</translation>
    </message>
    <message>
        <source>Play the round</source>
        <translation>A forduló lejátszása</translation>
    </message>
    <message>
        <source>Tap Next when it is over.</source>
        <translation>Ha vége, koppints a Tovább gombra.</translation>
    </message>
    <message>
        <source>End: {step}</source>
        <translation>Zárás: {step}</translation>
    </message>
    <message>
        <source>Other points</source>
        <translation>Egyéb pontok</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Pontok</translation>
    </message>
    <message>
        <source>{objective} to remove after scoring</source>
        <translation>Pontozás után lekerülő {objective}</translation>
    </message>
    <message>
        <source>{objective} active this round</source>
        <translation>Ebben a fordulóban aktív {objective}</translation>
    </message>
</context>
<context>
    <name>play/words</name>
    <message>
        <source>Hand</source>
        <translation>Kéz</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Kockák</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Vissza</translation>
    </message>
    <message>
        <source>Less: {name}</source>
        <translation>Kevesebb: {name}</translation>
    </message>
    <message>
        <source>More: {name}</source>
        <translation>Több: {name}</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Vége a játéknak</translation>
    </message>
    <message>
        <source>Copy the result code into Listbuilder.</source>
        <translation>Másold be az eredménykódot a Listbuilderbe.</translation>
    </message>
    <message>
        <source>This browser is not saving the game. Reloading or closing the page will lose it.</source>
        <translation>Ez a böngésző nem menti a csatát. Ha újratöltöd vagy bezárod az oldalt, elvész.</translation>
    </message>
    <message>
        <source>Search the rules</source>
        <translation>Keresés a szabályokban</translation>
    </message>
    <message>
        <source>No rule matches.</source>
        <translation>Nincs ilyen szabály.</translation>
    </message>
    <message>
        <source>List and cards</source>
        <translation>Lista és kártyák</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Vissza a csatához</translation>
    </message>
    <message>
        <source>In play</source>
        <translation>Játékban</translation>
    </message>
    <message>
        <source>Reserves</source>
        <translation>Tartalék</translation>
    </message>
    <message>
        <source>Out of the game</source>
        <translation>Kiesett</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>Félretéve</translation>
    </message>
    <message>
        <source>Gates</source>
        <translation>Kapuk</translation>
    </message>
    <message>
        <source>Not placed</source>
        <translation>Nincs lerakva</translation>
    </message>
    <message>
        <source>Tap to place it</source>
        <translation>Koppints a lerakáshoz</translation>
    </message>
    <message>
        <source>Deploy</source>
        <translation>Lehelyezés</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Visszahívás</translation>
    </message>
    <message>
        <source>Opening force</source>
        <translation>Kezdő csapatok</translation>
    </message>
    <message>
        <source>{n} left</source>
        <translation>még {n}</translation>
    </message>
    <message>
        <source>no gate can pay</source>
        <translation>egy kapu sem tudja fizetni</translation>
    </message>
    <message>
        <source>too much for the opening</source>
        <translation>túl drága a kezdéshez</translation>
    </message>
    <message>
        <source>The full cost could not be paid.</source>
        <translation>A teljes költséget nem sikerült kifizetni.</translation>
    </message>
    <message>
        <source>The data gives no cost, so none was paid.</source>
        <translation>Az adatokban nincs költség, ezért nem került semmibe.</translation>
    </message>
    <message>
        <source>Deploys with another unit</source>
        <translation>Másik egységgel együtt kerül le</translation>
    </message>
    <message>
        <source>Activated</source>
        <translation>Aktivált</translation>
    </message>
    <message>
        <source>End activation</source>
        <translation>Aktiválás vége</translation>
    </message>
    <message>
        <source>Model {n}</source>
        <translation>{n}. modell</translation>
    </message>
    <message>
        <source>{n} of {all} models</source>
        <translation>{n}/{all} modell</translation>
    </message>
    <message>
        <source>As it stands now</source>
        <translation>Jelenlegi értékek</translation>
    </message>
    <message>
        <source>Not counted here: {rules}</source>
        <translation>Itt nincs beszámítva: {rules}</translation>
    </message>
    <message>
        <source>Counted</source>
        <translation>Beszámítva</translation>
    </message>
    <message>
        <source>On it</source>
        <translation>Rajta van</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Hatások</translation>
    </message>
    <message>
        <source>Set by hand</source>
        <translation>Kézi beállítás</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Használat</translation>
    </message>
    <message>
        <source>Cannot be used: {effect}</source>
        <translation>Nem használható: {effect}</translation>
    </message>
    <message>
        <source>In this phase</source>
        <translation>Ebben a fázisban</translation>
    </message>
    <message>
        <source>The data does not say how much it holds.</source>
        <translation>Az adatokból nem derül ki, mennyi fér rá.</translation>
    </message>
    <message>
        <source>{place}: nothing is left.</source>
        <translation>{place}: elfogyott.</translation>
    </message>
    <message>
        <source>It has nothing to spend.</source>
        <translation>Nincs mit elköltenie.</translation>
    </message>
    <message>
        <source>This step either adds 1 or clears, unless a rule allows more.</source>
        <translation>Ebben a lépésben vagy 1-et töltesz, vagy leveszel, hacsak egy szabály többet nem enged.</translation>
    </message>
    <message>
        <source>A turn activates one unit and one more solo, unless a rule allows more.</source>
        <translation>Egy körben egy egység és még egy szóló aktiválható, hacsak egy szabály többet nem enged.</translation>
    </message>
    <message>
        <source>You must activate a unit in each turn, if one is ready.</source>
        <translation>Minden körben aktiválnod kell egy egységet, ha van készen álló.</translation>
    </message>
    <message>
        <source>A turn either deploys units or recalls one.</source>
        <translation>Egy körben vagy lehelyezel egységeket, vagy visszahívsz egyet.</translation>
    </message>
    <message>
        <source>A turn places one gate, after deploying.</source>
        <translation>Egy körben egy kapu rakható le, a lehelyezés után.</translation>
    </message>
    <message>
        <source>This is not the step for that, unless a rule allows it.</source>
        <translation>Ez nem ebbe a lépésbe tartozik, hacsak egy szabály nem engedi.</translation>
    </message>
    <message>
        <source>{name} has collapsed.</source>
        <translation>{name} összeomlott.</translation>
    </message>
    <message>
        <source>{name} is destroyed, and returns to reserve.</source>
        <translation>{name} elpusztult, és visszakerül a tartalékba.</translation>
    </message>
    <message>
        <source>{name} is destroyed.</source>
        <translation>{name} elpusztult.</translation>
    </message>
    <message>
        <source>Your units are ready again.</source>
        <translation>Az egységeid újra készen állnak.</translation>
    </message>
    <message>
        <source>No effect is left to roll for.</source>
        <translation>Nincs több hatás, amelyre dobni kell.</translation>
    </message>
    <message>
        <source>Not rolled for: {effects}</source>
        <translation>Elmaradt a dobás erre: {effects}</translation>
    </message>
    <message>
        <source>Blank: {effect} ends.</source>
        <translation>Üres oldal: {effect} megszűnik.</translation>
    </message>
    <message>
        <source>Rolled {n}: {effect} stays.</source>
        <translation>A dobás {n}: {effect} marad.</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>Üres</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Kijátszás</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Eldobás</translation>
    </message>
    <message>
        <source>Discard pile</source>
        <translation>Dobópakli</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Pakli</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Húzás</translation>
    </message>
    <message>
        <source>Drawn: {cards}</source>
        <translation>Felhúzva: {cards}</translation>
    </message>
    <message>
        <source>Reshuffle</source>
        <translation>Újrakeverés</translation>
    </message>
    <message>
        <source>The discard pile is shuffled into the deck.</source>
        <translation>A dobópakli visszakeveredik a pakliba.</translation>
    </message>
    <message>
        <source>To hand</source>
        <translation>Kézbe</translation>
    </message>
    <message>
        <source>End it</source>
        <translation>Megszüntetés</translation>
    </message>
    <message>
        <source>Ended: {cards}</source>
        <translation>Lejárt: {cards}</translation>
    </message>
    <message>
        <source>I use real cards</source>
        <translation>Valódi kártyákkal játszom</translation>
    </message>
    <message>
        <source>Play it on</source>
        <translation>Kijátszás erre</translation>
    </message>
    <message>
        <source>Channel it through</source>
        <translation>Csatornázás ezen át</translation>
    </message>
    <message>
        <source>Nothing in play can take it.</source>
        <translation>Nincs játékban olyan, amire kijátszható.</translation>
    </message>
    <message>
        <source>Play it on nothing</source>
        <translation>Kijátszás célpont nélkül</translation>
    </message>
    <message>
        <source>It already has {card}.</source>
        <translation>Már van rajta: {card}.</translation>
    </message>
    <message>
        <source>This step allows one card, unless a rule allows more.</source>
        <translation>Ebben a lépésben egy lap játszható ki, hacsak egy szabály többet nem enged.</translation>
    </message>
    <message>
        <source>Discard down to {n}.</source>
        <translation>Dobj el lapokat, amíg {n} marad.</translation>
    </message>
    <message>
        <source>Roll for a mission</source>
        <translation>Küldetés kidobása</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Választás</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Módosítás</translation>
    </message>
    <message>
        <source>Secondary missions</source>
        <translation>Mellékküldetések</translation>
    </message>
    <message>
        <source>{n} each</source>
        <translation>egyenként {n}</translation>
    </message>
    <message>
        <source>That is more than the mission allows.</source>
        <translation>Ez több, mint amit a küldetés enged.</translation>
    </message>
    <message>
        <source>You go first</source>
        <translation>Te kezdesz</translation>
    </message>
    <message>
        <source>Opponent first</source>
        <translation>Az ellenfél kezd</translation>
    </message>
    <message>
        <source>End the game</source>
        <translation>Csata befejezése</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Új csata</translation>
    </message>
    <message>
        <source>A new game has begun. Undo brings back the last one.</source>
        <translation>Új csata kezdődött. A Visszavonás visszahozza az előzőt.</translation>
    </message>
    <message>
        <source>Copy the code</source>
        <translation>Kód másolása</translation>
    </message>
    <message>
        <source>Copied. Paste it into Listbuilder.</source>
        <translation>Kimásolva. Illeszd be a Listbuilderbe.</translation>
    </message>
    <message>
        <source>Press and hold the code to copy it.</source>
        <translation>A másoláshoz tartsd nyomva a kódot.</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Dobás</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Törlés</translation>
    </message>
    <message>
        <source>Strikes</source>
        <translation>Sikerek</translation>
    </message>
    <message>
        <source>Strikes of the defence roll</source>
        <translation>A védődobás sikerei</translation>
    </message>
    <message>
        <source>Defence roll</source>
        <translation>Védődobás</translation>
    </message>
    <message>
        <source>The attack misses.</source>
        <translation>A támadás nem talál.</translation>
    </message>
    <message>
        <source>It hits, by {n}.</source>
        <translation>Talál, {n} sikerrel többel.</translation>
    </message>
    <message>
        <source>Roll damage</source>
        <translation>Sebzés dobása</translation>
    </message>
    <message>
        <source>Damage roll</source>
        <translation>Sebzésdobás</translation>
    </message>
    <message>
        <source>Damage against each ARM</source>
        <translation>Sebzés az egyes ARM-értékek ellen</translation>
    </message>
</context>
</TS>
