<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="hu" sourcelanguage="en">
<context>
    <name>Adapter</name>
    <message>
        <source>Herds that ambush</source>
        <translation>Lesből támadó csordák</translation>
    </message>
    <message>
        <source>Melee; every death pays</source>
        <translation>Közelharc; minden halál számít</translation>
    </message>
    <message>
        <source>Lightly armoured hordes</source>
        <translation>Könnyű páncélú hordák</translation>
    </message>
    <message>
        <source>Infantry, guns and orders</source>
        <translation>Gyalogság, puskák, parancsok</translation>
    </message>
    <message>
        <source>Fast, fragile melee</source>
        <translation>Gyors, törékeny közelharcosok</translation>
    </message>
    <message>
        <source>Spells and fire from afar</source>
        <translation>Varázslat és tűz messziről</translation>
    </message>
    <message>
        <source>Heroes who bring troops back</source>
        <translation>A hősök csapatot hoznak vissza</translation>
    </message>
    <message>
        <source>Slow, stubborn infantry</source>
        <translation>Lassú, makacs gyalogság</translation>
    </message>
    <message>
        <source>Hordes, squigs and luck</source>
        <translation>Hordák, squigek és szerencse</translation>
    </message>
    <message>
        <source>Very fast, lightly armoured</source>
        <translation>Nagyon gyors, könnyű páncélú</translation>
    </message>
    <message>
        <source>Armour and war machines</source>
        <translation>Páncél és hadigépek</translation>
    </message>
    <message>
        <source>Fast; changes with the tide</source>
        <translation>Gyors; az árapállyal változik</translation>
    </message>
    <message>
        <source>Heavy armour, hard charges</source>
        <translation>Nehéz páncél, kemény roham</translation>
    </message>
    <message>
        <source>Guns on flying transports</source>
        <translation>Lövészek léghajókon</translation>
    </message>
    <message>
        <source>Poison and dirty tricks</source>
        <translation>Méreg és aljas trükkök</translation>
    </message>
    <message>
        <source>Drilled troops and magic</source>
        <translation>Fegyelmezett sereg és mágia</translation>
    </message>
    <message>
        <source>Slow and tough; spreads disease</source>
        <translation>Lassú, szívós; kórt terjeszt</translation>
    </message>
    <message>
        <source>Flying ghosts who ignore Rend</source>
        <translation>Repülő, Rend-álló szellemek</translation>
    </message>
    <message>
        <source>Few, large and heavy on the charge</source>
        <translation>Kevés, nagy, súlyos rohamú</translation>
    </message>
    <message>
        <source>Armoured ranks that rebuild</source>
        <translation>Újjáépülő páncélos sorok</translation>
    </message>
    <message>
        <source>Wizards, warriors and monsters</source>
        <translation>Varázslók, harcosok, szörnyek</translation>
    </message>
    <message>
        <source>Hordes and risky weapons</source>
        <translation>Hordák, kockázatos fegyverek</translation>
    </message>
    <message>
        <source>Elite, armoured melee</source>
        <translation>Páncélos közelharci elit</translation>
    </message>
    <message>
        <source>A handful of giants</source>
        <translation>Maroknyi óriás</translation>
    </message>
    <message>
        <source>Vampires and returning hordes</source>
        <translation>Vámpírok, visszatérő hordák</translation>
    </message>
    <message>
        <source>Elite troops who drop in</source>
        <translation>Égből érkező elit csapatok</translation>
    </message>
    <message>
        <source>Heal and travel through woods</source>
        <translation>Erdőben gyógyul és utazik</translation>
    </message>
    <message>
        <source>Armour, fire and war machines</source>
        <translation>Páncél, tűz és hadigépek</translation>
    </message>
    <message>
        <source>Fearsome, with ward saves</source>
        <translation>Félelmetes, mágikus mentővel</translation>
    </message>
    <message>
        <source>Quick, skilled and fragile</source>
        <translation>Fürge, ügyes és törékeny</translation>
    </message>
    <message>
        <source>Slow and tough, with artillery</source>
        <translation>Lassú és szívós, tüzérséggel</translation>
    </message>
    <message>
        <source>Drilled troops and gunpowder</source>
        <translation>Fegyelem és puskapor</translation>
    </message>
    <message>
        <source>Elite troops and strong magic</source>
        <translation>Elit csapatok és erős mágia</translation>
    </message>
    <message>
        <source>Knights who win on the charge</source>
        <translation>Rohammal győző lovagok</translation>
    </message>
    <message>
        <source>Steady warriors and monsters</source>
        <translation>Kitartó harcosok és szörnyek</translation>
    </message>
    <message>
        <source>Many, varied and unruly</source>
        <translation>Népes, vegyes és féktelen</translation>
    </message>
    <message>
        <source>Sellswords of every kind</source>
        <translation>Mindenféle zsoldosok</translation>
    </message>
    <message>
        <source>Infantry, knights and cannon</source>
        <translation>Gyalogság, lovagok és ágyúk</translation>
    </message>
    <message>
        <source>Undead archers and chariots</source>
        <translation>Élőholt íjászok és szekerek</translation>
    </message>
    <message>
        <source>Archers who keep their distance</source>
        <translation>Távolságot tartó íjászok</translation>
    </message>
    <message>
        <source>Short-range fire, and miracles</source>
        <translation>Közeli tűzerő és csodák</translation>
    </message>
    <message>
        <source>Few, tough and deadly up close</source>
        <translation>Kevés, szívós, közel halálos</translation>
    </message>
    <message>
        <source>Many guns, tuned each round</source>
        <translation>Sok fegyver, körönként hangolva</translation>
    </message>
    <message>
        <source>One Titan is the army</source>
        <translation>Egy Titan az egész sereg</translation>
    </message>
    <message>
        <source>Fast, fragile specialists</source>
        <translation>Gyors, törékeny specialisták</translation>
    </message>
    <message>
        <source>Assassins and small teams</source>
        <translation>Orgyilkosok és kis csapatok</translation>
    </message>
    <message>
        <source>Infantry, tanks and orders</source>
        <translation>Gyalogság, tankok, parancsok</translation>
    </message>
    <message>
        <source>Marines who swear vows and charge</source>
        <translation>Marine-ok: eskü és roham</translation>
    </message>
    <message>
        <source>Jump packs and hard charges</source>
        <translation>Ugróhátizsák, kemény roham</translation>
    </message>
    <message>
        <source>Melee that arrives from nowhere</source>
        <translation>Közelharc a semmiből</translation>
    </message>
    <message>
        <source>A few large, frightening walkers</source>
        <translation>Néhány nagy, rémisztő lépegető</translation>
    </message>
    <message>
        <source>Risk wounds to hit harder</source>
        <translation>Sebet kockáztat, nagyobbat üt</translation>
    </message>
    <message>
        <source>Terminators and bikes</source>
        <translation>Terminátorok és motorok</translation>
    </message>
    <message>
        <source>Slow and tough; weakens foes</source>
        <translation>Lassú, szívós; ellenfelet gyengít</translation>
    </message>
    <message>
        <source>Mixed teams of veterans</source>
        <translation>Veteránok vegyes csapatai</translation>
    </message>
    <message>
        <source>Fast raiders in light transports</source>
        <translation>Portyázók gyors szállítókon</translation>
    </message>
    <message>
        <source>Quick to reach melee</source>
        <translation>Hamar közelharcba ér</translation>
    </message>
    <message>
        <source>Ambushers who come back</source>
        <translation>Lesből támad és visszatér</translation>
    </message>
    <message>
        <source>Elite psykers who teleport</source>
        <translation>Teleportáló elit pszikerek</translation>
    </message>
    <message>
        <source>Marines who hold ground and shoot</source>
        <translation>Állást tartó lövész Marine-ok</translation>
    </message>
    <message>
        <source>A few large, well-armed walkers</source>
        <translation>Néhány nagy, erős lépegető</translation>
    </message>
    <message>
        <source>Marines with many vehicles</source>
        <translation>Marine-ok sok járművel</translation>
    </message>
    <message>
        <source>Slow, tough shooters</source>
        <translation>Lassú, szívós lövészek</translation>
    </message>
    <message>
        <source>Slow; the fallen rise again</source>
        <translation>Lassú; az elesettek felkelnek</translation>
    </message>
    <message>
        <source>A horde with one great charge</source>
        <translation>Horda egy nagy rohammal</translation>
    </message>
    <message>
        <source>Marines who strike from cover</source>
        <translation>Fedezékből lecsapó Marine-ok</translation>
    </message>
    <message>
        <source>Marines with flame and melta</source>
        <translation>Marine-ok lánggal és meltával</translation>
    </message>
    <message>
        <source>Armoured all-rounders</source>
        <translation>Sokoldalú páncélosok</translation>
    </message>
    <message>
        <source>Heroes and packs, best in melee</source>
        <translation>Közelharcos hősök és falkák</translation>
    </message>
    <message>
        <source>Guided guns, weak in melee</source>
        <translation>Irányított tűz, gyenge közelharc</translation>
    </message>
    <message>
        <source>Sorcerers and their rituals</source>
        <translation>Mágusok és rituáléik</translation>
    </message>
    <message>
        <source>Swarms and monsters</source>
        <translation>Rajok és szörnyek</translation>
    </message>
    <message>
        <source>Flexible Marines with many heroes</source>
        <translation>Sokoldalú Marine-ok, sok hős</translation>
    </message>
    <message>
        <source>Fast Marines who hit and run</source>
        <translation>Gyors, rajtaütő Marine-ok</translation>
    </message>
    <message>
        <source>Fast, and all for melee</source>
        <translation>Gyors, csak a közelharcnak él</translation>
    </message>
    <message>
        <source>Aeldari who gain from deaths</source>
        <translation>Halálból erőt merítő Aeldarik</translation>
    </message>
</context>
<context>
    <name>Job</name>
    <message>
        <source>Infantry and Cavalry with a champion</source>
        <translation>Gyalogság és lovasság bajnokkal</translation>
    </message>
    <message>
        <source>Troops, to contest objectives.</source>
        <translation>Csapatok, hogy legyen ki harcoljon az objektívákért.</translation>
    </message>
    <message>
        <source>Wizards and Priests</source>
        <translation>Varázslók és papok</translation>
    </message>
    <message>
        <source>A Wizard or Priest, to use your lores.</source>
        <translation>Varázsló vagy pap, hogy használhasd a tanaidat.</translation>
    </message>
    <message>
        <source>Faction terrain</source>
        <translation>Frakcióterep</translation>
    </message>
    <message>
        <source>Your faction&apos;s own terrain.</source>
        <translation>A frakciód saját tereptárgya.</translation>
    </message>
    <message>
        <source>Heroes</source>
        <translation>Hősök</translation>
    </message>
    <message>
        <source>Monsters and War Machines</source>
        <translation>Szörnyek és hadigépek</translation>
    </message>
    <message>
        <source>Battleline</source>
        <translation>Sorkatonaság</translation>
    </message>
    <message>
        <source>Battleline, to hold objectives.</source>
        <translation>Sorkatonaság az objektívák tartására.</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>Karakterek</translation>
    </message>
    <message>
        <source>A Character, to command the army.</source>
        <translation>Egy karakter a sereg élére.</translation>
    </message>
    <message>
        <source>Vehicles and Monsters</source>
        <translation>Járművek és szörnyek</translation>
    </message>
    <message>
        <source>A Vehicle or Monster, which light weapons can hardly hurt.</source>
        <translation>Jármű vagy szörny, amelynek a könnyű fegyverek alig ártanak.</translation>
    </message>
    <message>
        <source>Epic Heroes</source>
        <translation>Epikus hősök</translation>
    </message>
    <message>
        <source>Dedicated Transports</source>
        <translation>Saját csapatszállítók</translation>
    </message>
    <message>
        <source>Aircraft and Titanic units</source>
        <translation>Repülők és titáni egységek</translation>
    </message>
    <message>
        <source>Fortifications</source>
        <translation>Erődítmények</translation>
    </message>
</context>
<context>
    <name>Resource</name>
    <message>
        <source>Command points</source>
        <translation>Parancspontok</translation>
    </message>
</context>
<context>
    <name>Rounds</name>
    <message>
        <source>Battle round</source>
        <translation>Csataforduló</translation>
    </message>
</context>
<context>
    <name>Score</name>
    <message>
        <source>Victory points</source>
        <translation>Győzelmi pontok</translation>
    </message>
    <message>
        <source>Objectives</source>
        <translation>Objektívák</translation>
    </message>
    <message>
        <source>Battle tactics</source>
        <translation>Harci taktikák</translation>
    </message>
    <message>
        <source>Primary</source>
        <translation>Fő küldetés</translation>
    </message>
    <message>
        <source>Secondary</source>
        <translation>Mellékküldetés</translation>
    </message>
</context>
<context>
    <name>Step</name>
    <message>
        <source>Start of turn</source>
        <translation>A kör eleje</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>Mozgás</translation>
    </message>
    <message>
        <source>Shooting</source>
        <translation>Lövés</translation>
    </message>
    <message>
        <source>End of turn</source>
        <translation>A kör vége</translation>
    </message>
</context>
<context>
    <name>Theme</name>
    <message>
        <source>Reaction</source>
        <translation>Reakció</translation>
    </message>
    <message>
        <source>Deploy</source>
        <translation>Lehelyezés</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Kezdés</translation>
    </message>
    <message>
        <source>Hero</source>
        <translation>Hős</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mozgás</translation>
    </message>
    <message>
        <source>Shoot</source>
        <translation>Lövés</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>Roham</translation>
    </message>
    <message>
        <source>Combat</source>
        <translation>Közelharc</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Vége</translation>
    </message>
    <message>
        <source>Passive</source>
        <translation>Passzív</translation>
    </message>
    <message>
        <source>Assault</source>
        <translation>Ostrom</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Stratégia</translation>
    </message>
    <message>
        <source>Firefight</source>
        <translation>Tűzharc</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Parancs</translation>
    </message>
    <message>
        <source>Fight</source>
        <translation>Közelharc</translation>
    </message>
</context>
<context>
    <name>Token</name>
    <message>
        <source>Round</source>
        <translation>Forduló</translation>
    </message>
    <message>
        <source>CP</source>
        <translation>CP</translation>
    </message>
    <message>
        <source>Ran</source>
        <translation>Futott</translation>
    </message>
    <message>
        <source>Charged</source>
        <translation>Rohamozott</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Sebzés</translation>
    </message>
    <message>
        <source>Battle-shocked</source>
        <translation>Megrendült</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Előretört</translation>
    </message>
    <message>
        <source>Fell Back</source>
        <translation>Visszavonult</translation>
    </message>
</context>
<context>
    <name>dict</name>
    <message>
        <source>Horde</source>
        <translation>Horda</translation>
    </message>
    <message>
        <source>Armoured infantry</source>
        <translation>Páncélos gyalogság</translation>
    </message>
    <message>
        <source>Cavalry</source>
        <translation>Lovasság</translation>
    </message>
    <message>
        <source>Monster</source>
        <translation>Szörny</translation>
    </message>
    <message>
        <source>Light infantry</source>
        <translation>Könnyűgyalogság</translation>
    </message>
    <message>
        <source>Elite infantry</source>
        <translation>Elit gyalogság</translation>
    </message>
    <message>
        <source>Transport</source>
        <translation>Csapatszállító</translation>
    </message>
    <message>
        <source>Heavy tank</source>
        <translation>Nehézharckocsi</translation>
    </message>
    <message>
        <source>Squad</source>
        <translation>Osztag</translation>
    </message>
    <message>
        <source>Armoured squad</source>
        <translation>Páncélos osztag</translation>
    </message>
    <message>
        <source>Solo</source>
        <translation>Szóló</translation>
    </message>
    <message>
        <source>Light warjack</source>
        <translation>Könnyű warjack</translation>
    </message>
    <message>
        <source>Heavy warjack</source>
        <translation>Nehéz warjack</translation>
    </message>
    <message>
        <source>Heavy infantry</source>
        <translation>Nehézgyalogság</translation>
    </message>
</context>
</TS>
