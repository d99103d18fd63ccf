<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Adapter</name>
    <message>
        <source>Herds that ambush</source>
        <translation>Herden aus dem Hinterhalt</translation>
    </message>
    <message>
        <source>Melee; every death pays</source>
        <translation>Nahkampf; jeder Tod zählt</translation>
    </message>
    <message>
        <source>Lightly armoured hordes</source>
        <translation>Leicht gerüstete Horden</translation>
    </message>
    <message>
        <source>Infantry, guns and orders</source>
        <translation>Infanterie, Gewehre, Befehle</translation>
    </message>
    <message>
        <source>Fast, fragile melee</source>
        <translation>Schnelle, fragile Nahkämpfer</translation>
    </message>
    <message>
        <source>Spells and fire from afar</source>
        <translation>Zauber und Feuer von fern</translation>
    </message>
    <message>
        <source>Heroes who bring troops back</source>
        <translation>Helden holen Truppen zurück</translation>
    </message>
    <message>
        <source>Slow, stubborn infantry</source>
        <translation>Langsame, sture Infanterie</translation>
    </message>
    <message>
        <source>Hordes, squigs and luck</source>
        <translation>Horden, Squigs und Glück</translation>
    </message>
    <message>
        <source>Very fast, lightly armoured</source>
        <translation>Sehr schnell, leicht gerüstet</translation>
    </message>
    <message>
        <source>Armour and war machines</source>
        <translation>Rüstung und Kriegsmaschinen</translation>
    </message>
    <message>
        <source>Fast; changes with the tide</source>
        <translation>Schnell; folgt den Gezeiten</translation>
    </message>
    <message>
        <source>Heavy armour, hard charges</source>
        <translation>Schwer gerüstet, harter Angriff</translation>
    </message>
    <message>
        <source>Guns on flying transports</source>
        <translation>Schützen auf Luftschiffen</translation>
    </message>
    <message>
        <source>Poison and dirty tricks</source>
        <translation>Gift und schmutzige Tricks</translation>
    </message>
    <message>
        <source>Drilled troops and magic</source>
        <translation>Gedrillte Truppen und Magie</translation>
    </message>
    <message>
        <source>Slow and tough; spreads disease</source>
        <translation>Langsam, zäh; bringt Seuchen</translation>
    </message>
    <message>
        <source>Flying ghosts who ignore Rend</source>
        <translation>Geister, die Rend ignorieren</translation>
    </message>
    <message>
        <source>Few, large and heavy on the charge</source>
        <translation>Wenige, groß, wuchtiger Angriff</translation>
    </message>
    <message>
        <source>Armoured ranks that rebuild</source>
        <translation>Gerüstete Reihen, die nachwachsen</translation>
    </message>
    <message>
        <source>Wizards, warriors and monsters</source>
        <translation>Zauberer, Krieger und Monster</translation>
    </message>
    <message>
        <source>Hordes and risky weapons</source>
        <translation>Horden und riskante Waffen</translation>
    </message>
    <message>
        <source>Elite, armoured melee</source>
        <translation>Gerüstete Nahkampfelite</translation>
    </message>
    <message>
        <source>A handful of giants</source>
        <translation>Eine Handvoll Riesen</translation>
    </message>
    <message>
        <source>Vampires and returning hordes</source>
        <translation>Vampire und Wiedergänger</translation>
    </message>
    <message>
        <source>Elite troops who drop in</source>
        <translation>Elite, die vom Himmel fällt</translation>
    </message>
    <message>
        <source>Heal and travel through woods</source>
        <translation>Heilen und reisen durch Wälder</translation>
    </message>
    <message>
        <source>Armour, fire and war machines</source>
        <translation>Rüstung, Feuer, Kriegsmaschinen</translation>
    </message>
    <message>
        <source>Fearsome, with ward saves</source>
        <translation>Furchtbar, mit Rettungswürfen</translation>
    </message>
    <message>
        <source>Quick, skilled and fragile</source>
        <translation>Flink, geschickt und fragil</translation>
    </message>
    <message>
        <source>Slow and tough, with artillery</source>
        <translation>Langsam und zäh, mit Artillerie</translation>
    </message>
    <message>
        <source>Drilled troops and gunpowder</source>
        <translation>Drill und Schießpulver</translation>
    </message>
    <message>
        <source>Elite troops and strong magic</source>
        <translation>Elitetruppen und starke Magie</translation>
    </message>
    <message>
        <source>Knights who win on the charge</source>
        <translation>Ritter, die im Angriff siegen</translation>
    </message>
    <message>
        <source>Steady warriors and monsters</source>
        <translation>Standhafte Krieger und Monster</translation>
    </message>
    <message>
        <source>Many, varied and unruly</source>
        <translation>Zahlreich, bunt und aufsässig</translation>
    </message>
    <message>
        <source>Sellswords of every kind</source>
        <translation>Söldner aller Art</translation>
    </message>
    <message>
        <source>Infantry, knights and cannon</source>
        <translation>Infanterie, Ritter und Kanonen</translation>
    </message>
    <message>
        <source>Undead archers and chariots</source>
        <translation>Untote Schützen, Streitwagen</translation>
    </message>
    <message>
        <source>Archers who keep their distance</source>
        <translation>Schützen, die Abstand halten</translation>
    </message>
    <message>
        <source>Short-range fire, and miracles</source>
        <translation>Feuer aus der Nähe, und Wunder</translation>
    </message>
    <message>
        <source>Few, tough and deadly up close</source>
        <translation>Wenige, zäh, von nah tödlich</translation>
    </message>
    <message>
        <source>Many guns, tuned each round</source>
        <translation>Viel Feuer, je Runde justiert</translation>
    </message>
    <message>
        <source>One Titan is the army</source>
        <translation>Ein Titan ist die Armee</translation>
    </message>
    <message>
        <source>Fast, fragile specialists</source>
        <translation>Schnelle, fragile Spezialisten</translation>
    </message>
    <message>
        <source>Assassins and small teams</source>
        <translation>Assassinen und kleine Teams</translation>
    </message>
    <message>
        <source>Infantry, tanks and orders</source>
        <translation>Infanterie, Panzer und Befehle</translation>
    </message>
    <message>
        <source>Marines who swear vows and charge</source>
        <translation>Marines: Schwur und Angriff</translation>
    </message>
    <message>
        <source>Jump packs and hard charges</source>
        <translation>Sprungmodule, harte Angriffe</translation>
    </message>
    <message>
        <source>Melee that arrives from nowhere</source>
        <translation>Nahkampf aus dem Nichts</translation>
    </message>
    <message>
        <source>A few large, frightening walkers</source>
        <translation>Wenige große Schreckensläufer</translation>
    </message>
    <message>
        <source>Risk wounds to hit harder</source>
        <translation>Wunden riskieren für mehr Wucht</translation>
    </message>
    <message>
        <source>Terminators and bikes</source>
        <translation>Terminatoren und Bikes</translation>
    </message>
    <message>
        <source>Slow and tough; weakens foes</source>
        <translation>Langsam, zäh; schwächt Feinde</translation>
    </message>
    <message>
        <source>Mixed teams of veterans</source>
        <translation>Gemischte Veteranenteams</translation>
    </message>
    <message>
        <source>Fast raiders in light transports</source>
        <translation>Räuber in flinken Transportern</translation>
    </message>
    <message>
        <source>Quick to reach melee</source>
        <translation>Schnell im Nahkampf</translation>
    </message>
    <message>
        <source>Ambushers who come back</source>
        <translation>Lauern auf und kehren zurück</translation>
    </message>
    <message>
        <source>Elite psykers who teleport</source>
        <translation>Teleportierende Elitepsioniker</translation>
    </message>
    <message>
        <source>Marines who hold ground and shoot</source>
        <translation>Marines: halten und schießen</translation>
    </message>
    <message>
        <source>A few large, well-armed walkers</source>
        <translation>Wenige große, starke Läufer</translation>
    </message>
    <message>
        <source>Marines with many vehicles</source>
        <translation>Marines mit vielen Fahrzeugen</translation>
    </message>
    <message>
        <source>Slow, tough shooters</source>
        <translation>Langsame, zähe Schützen</translation>
    </message>
    <message>
        <source>Slow; the fallen rise again</source>
        <translation>Langsam; Gefallene stehen auf</translation>
    </message>
    <message>
        <source>A horde with one great charge</source>
        <translation>Eine Horde, ein großer Angriff</translation>
    </message>
    <message>
        <source>Marines who strike from cover</source>
        <translation>Marines aus der Deckung</translation>
    </message>
    <message>
        <source>Marines with flame and melta</source>
        <translation>Marines mit Flammen und Melter</translation>
    </message>
    <message>
        <source>Armoured all-rounders</source>
        <translation>Gepanzerte Alleskönner</translation>
    </message>
    <message>
        <source>Heroes and packs, best in melee</source>
        <translation>Helden und Rudel im Nahkampf</translation>
    </message>
    <message>
        <source>Guided guns, weak in melee</source>
        <translation>Gelenktes Feuer, nah schwach</translation>
    </message>
    <message>
        <source>Sorcerers and their rituals</source>
        <translation>Hexer und ihre Rituale</translation>
    </message>
    <message>
        <source>Swarms and monsters</source>
        <translation>Schwärme und Monster</translation>
    </message>
    <message>
        <source>Flexible Marines with many heroes</source>
        <translation>Flexible Marines, viele Helden</translation>
    </message>
    <message>
        <source>Fast Marines who hit and run</source>
        <translation>Marines: zuschlagen und weg</translation>
    </message>
    <message>
        <source>Fast, and all for melee</source>
        <translation>Schnell, ganz auf Nahkampf</translation>
    </message>
    <message>
        <source>Aeldari who gain from deaths</source>
        <translation>Aeldari, die der Tod stärkt</translation>
    </message>
</context>
<context>
    <name>Job</name>
    <message>
        <source>Infantry and Cavalry with a champion</source>
        <translation>Infanterie und Kavallerie mit Champion</translation>
    </message>
    <message>
        <source>Troops, to contest objectives.</source>
        <translation>Truppen, die um Missionsziele kämpfen.</translation>
    </message>
    <message>
        <source>Wizards and Priests</source>
        <translation>Zauberer und Priester</translation>
    </message>
    <message>
        <source>A Wizard or Priest, to use your lores.</source>
        <translation>Ein Zauberer oder Priester, der deine Lehren nutzt.</translation>
    </message>
    <message>
        <source>Faction terrain</source>
        <translation>Fraktionsgelände</translation>
    </message>
    <message>
        <source>Your faction&apos;s own terrain.</source>
        <translation>Das eigene Gelände deiner Fraktion.</translation>
    </message>
    <message>
        <source>Heroes</source>
        <translation>Helden</translation>
    </message>
    <message>
        <source>Monsters and War Machines</source>
        <translation>Monster und Kriegsmaschinen</translation>
    </message>
    <message>
        <source>Battleline</source>
        <translation>Linientruppen</translation>
    </message>
    <message>
        <source>Battleline, to hold objectives.</source>
        <translation>Linientruppen, die Missionsziele halten.</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>Charaktere</translation>
    </message>
    <message>
        <source>A Character, to command the army.</source>
        <translation>Ein Charakter, der die Armee befehligt.</translation>
    </message>
    <message>
        <source>Vehicles and Monsters</source>
        <translation>Fahrzeuge und Monster</translation>
    </message>
    <message>
        <source>A Vehicle or Monster, which light weapons can hardly hurt.</source>
        <translation>Ein Fahrzeug oder Monster, dem leichte Waffen kaum schaden.</translation>
    </message>
    <message>
        <source>Epic Heroes</source>
        <translation>Epische Helden</translation>
    </message>
    <message>
        <source>Dedicated Transports</source>
        <translation>Angeschlossene Transporter</translation>
    </message>
    <message>
        <source>Aircraft and Titanic units</source>
        <translation>Flugzeuge und titanische Einheiten</translation>
    </message>
    <message>
        <source>Fortifications</source>
        <translation>Befestigungen</translation>
    </message>
</context>
<context>
    <name>Resource</name>
    <message>
        <source>Command points</source>
        <translation>Befehlspunkte</translation>
    </message>
</context>
<context>
    <name>Rounds</name>
    <message>
        <source>Battle round</source>
        <translation>Schlachtrunde</translation>
    </message>
</context>
<context>
    <name>Score</name>
    <message>
        <source>Victory points</source>
        <translation>Siegpunkte</translation>
    </message>
    <message>
        <source>Objectives</source>
        <translation>Missionsziele</translation>
    </message>
    <message>
        <source>Battle tactics</source>
        <translation>Schlachttaktiken</translation>
    </message>
    <message>
        <source>Primary</source>
        <translation>Hauptmission</translation>
    </message>
    <message>
        <source>Secondary</source>
        <translation>Nebenmission</translation>
    </message>
</context>
<context>
    <name>Step</name>
    <message>
        <source>Start of turn</source>
        <translation>Zugbeginn</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>Shooting</source>
        <translation>Fernkampf</translation>
    </message>
    <message>
        <source>End of turn</source>
        <translation>Zugende</translation>
    </message>
</context>
<context>
    <name>Theme</name>
    <message>
        <source>Reaction</source>
        <translation>Reaktion</translation>
    </message>
    <message>
        <source>Deploy</source>
        <translation>Aufstellen</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>Hero</source>
        <translation>Held</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Bewegen</translation>
    </message>
    <message>
        <source>Shoot</source>
        <translation>Schießen</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>Angriff</translation>
    </message>
    <message>
        <source>Combat</source>
        <translation>Nahkampf</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Passive</source>
        <translation>Passiv</translation>
    </message>
    <message>
        <source>Assault</source>
        <translation>Sturm</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Strategie</translation>
    </message>
    <message>
        <source>Firefight</source>
        <translation>Feuergefecht</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Kommando</translation>
    </message>
    <message>
        <source>Fight</source>
        <translation>Nahkampf</translation>
    </message>
</context>
<context>
    <name>Token</name>
    <message>
        <source>Round</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>CP</source>
        <translation>BP</translation>
    </message>
    <message>
        <source>Ran</source>
        <translation>Gerannt</translation>
    </message>
    <message>
        <source>Charged</source>
        <translation>Angegriffen</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Schaden</translation>
    </message>
    <message>
        <source>Battle-shocked</source>
        <translation>Erschüttert</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Vorgerückt</translation>
    </message>
    <message>
        <source>Fell Back</source>
        <translation>Zurückgezogen</translation>
    </message>
</context>
<context>
    <name>dict</name>
    <message>
        <source>Horde</source>
        <translation>Horde</translation>
    </message>
    <message>
        <source>Armoured infantry</source>
        <translation>Gepanzerte Infanterie</translation>
    </message>
    <message>
        <source>Cavalry</source>
        <translation>Kavallerie</translation>
    </message>
    <message>
        <source>Monster</source>
        <translation>Monster</translation>
    </message>
    <message>
        <source>Light infantry</source>
        <translation>Leichte Infanterie</translation>
    </message>
    <message>
        <source>Elite infantry</source>
        <translation>Elite-Infanterie</translation>
    </message>
    <message>
        <source>Transport</source>
        <translation>Transporter</translation>
    </message>
    <message>
        <source>Heavy tank</source>
        <translation>Schwerer Panzer</translation>
    </message>
    <message>
        <source>Squad</source>
        <translation>Trupp</translation>
    </message>
    <message>
        <source>Armoured squad</source>
        <translation>Gepanzerter Trupp</translation>
    </message>
    <message>
        <source>Solo</source>
        <translation>Solo</translation>
    </message>
    <message>
        <source>Light warjack</source>
        <translation>Leichter Warjack</translation>
    </message>
    <message>
        <source>Heavy warjack</source>
        <translation>Schwerer Warjack</translation>
    </message>
    <message>
        <source>Heavy infantry</source>
        <translation>Schwere Infanterie</translation>
    </message>
</context>
</TS>
