<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Article</name>
    <message>
        <source>How a Game Works</source>
        <translation>So läuft ein Spiel</translation>
    </message>
    <message>
        <source>Two warcasters take short turns, feeding units onto the table through void gates. Each shares 7 Arc among gates, units and the well, and plays Cyphers from a hand of five.</source>
        <translation>Zwei Warcaster wechseln sich in kurzen Zügen ab und bringen Einheiten durch Leerentore auf den Tisch. Jeder verteilt 7 Arc auf Tore, Einheiten und den Vorrat und spielt Cyphers aus einer Hand von fünf Karten.</translation>
    </message>
    <message>
        <source>Wiping out the enemy is rarely possible, since the fallen return. The mission gives victory points (VP), and whoever has more after three Pulse rounds wins.</source>
        <translation>Den Gegner auszulöschen gelingt selten, denn die Gefallenen kehren zurück. Die Mission gibt Siegpunkte (SP), und wer nach drei Pulsrunden mehr hat, gewinnt.</translation>
    </message>
    <message>
        <source>**You need** a force and a rack each, a table with terrain, a tape in inches, Strike Dice, a d6, and tokens for Arc, activations, damage, effects and objectives.</source>
        <translation>**Ihr braucht** je eine Streitmacht und ein Rack, einen Tisch mit Gelände, ein Zollmaßband, Erfolgswürfel, einen W6 und Marker für Arc, Aktivierungen, Schaden, Effekte und Missionsziele.</translation>
    </message>
    <message>
        <source>Units and Models</source>
        <translation>Einheiten und Modelle</translation>
    </message>
    <message>
        <source>Every model is a void gate or belongs to a unit. Yours are **friendly**; the other player&apos;s are **enemy**.</source>
        <translation>Jedes Modell ist ein Leerentor oder gehört zu einer Einheit. Deine sind **eigene** oder **verbündete**, die des anderen Spielers **feindliche**.</translation>
    </message>
    <message>
        <source>**Warjack.** A fighting robot, and a unit by itself. It is no warrior.</source>
        <translation>**Warjack.** Ein Kampfroboter und für sich eine Einheit. Er ist kein Krieger.</translation>
    </message>
    <message>
        <source>**Squad.** Several warriors who activate together as one unit.</source>
        <translation>**Trupp.** Mehrere Krieger, die gemeinsam als eine Einheit aktivieren.</translation>
    </message>
    <message>
        <source>**Solo.** One warrior who is a whole unit.</source>
        <translation>**Solo.** Ein Krieger, der allein eine Einheit ist.</translation>
    </message>
    <message>
        <source>**Hero.** A unique unit, which never comes back to your reserves once destroyed.</source>
        <translation>**Held.** Eine einzigartige Einheit, die nach ihrer Zerstörung nie in deine Reserve zurückkehrt.</translation>
    </message>
    <message>
        <source>Reserves</source>
        <translation>Reserve</translation>
    </message>
    <message>
        <source>Whatever of your force is off the table waits here. A unit that is destroyed or recalled comes back here and may deploy again, though a destroyed Hero does not.</source>
        <translation>Was von deiner Streitmacht nicht auf dem Tisch steht, wartet hier. Eine zerstörte oder zurückgerufene Einheit kommt hierher zurück und darf erneut aufgestellt werden, ein zerstörter Held jedoch nicht.</translation>
    </message>
    <message>
        <source>A squad comes back only when its last model has left the table, and it redeploys with the same models. Mark your squads so that they cannot be mixed up.</source>
        <translation>Ein Trupp kommt erst zurück, wenn sein letztes Modell den Tisch verlassen hat, und wird mit denselben Modellen neu aufgestellt. Markiere deine Trupps, damit sie nicht verwechselt werden.</translation>
    </message>
    <message>
        <source>Strike Dice</source>
        <translation>Erfolgswürfel</translation>
    </message>
    <message>
        <source>Add up the bursts on all the dice. A face with two, a super strike, is worth both.</source>
        <translation>Zähle die Symbole auf allen Würfeln zusammen. Eine Seite mit zwei, ein Supererfolg, zählt doppelt.</translation>
    </message>
    <message>
        <source>**d3.** Halve a d6, rounding up: 1–2 is 1, 3–4 is 2, and 5–6 is 3.</source>
        <translation>**W3.** Halbiere einen W6 und runde auf: 1–2 ist 1, 3–4 ist 2 und 5–6 ist 3.</translation>
    </message>
    <message>
        <source>Model Stats</source>
        <translation>Werte der Modelle</translation>
    </message>
    <message>
        <source>**SPD.** How many inches it may advance.</source>
        <translation>**SPD.** Wie viele Zoll es vorrücken darf.</translation>
    </message>
    <message>
        <source>**STR.** A warjack&apos;s Action Dice for a strength check.</source>
        <translation>**STR.** Die Aktionswürfel eines Warjacks für eine Stärkeprobe.</translation>
    </message>
    <message>
        <source>**MAT, RAT.** Its Action Dice to hit in melee, and at range.</source>
        <translation>**MAT, RAT.** Seine Aktionswürfel zum Treffen im Nahkampf und im Fernkampf.</translation>
    </message>
    <message>
        <source>**FOC.** The Action Dice for a Fury that it channels.</source>
        <translation>**FOC.** Die Aktionswürfel für eine Fury, die es kanalisiert.</translation>
    </message>
    <message>
        <source>**DEF.** Its Action Dice against an attack.</source>
        <translation>**DEF.** Seine Aktionswürfel gegen einen Angriff.</translation>
    </message>
    <message>
        <source>**ARM.** How many strikes it takes to deal it 1 damage.</source>
        <translation>**ARM.** Wie viele Erfolge nötig sind, um ihm 1 Schaden zuzufügen.</translation>
    </message>
    <message>
        <source>**Health.** The damage that destroys it. With no boxes on its card, 1 is enough.</source>
        <translation>**Leben.** Der Schaden, der es zerstört. Ohne Kästchen auf seiner Karte genügt 1.</translation>
    </message>
    <message>
        <source>**DC.** The Arc that a gate gives up to deploy it.</source>
        <translation>**DC.** Das Arc, das ein Tor abgibt, um es aufzustellen.</translation>
    </message>
    <message>
        <source>**Base.** Small is 30 mm, medium 40 mm and large 50 mm.</source>
        <translation>**Base.** Klein ist 30 mm, mittel 40 mm und groß 50 mm.</translation>
    </message>
    <message>
        <source>**Advantages** are the common rules that a card shows as icons, and they always apply: Compound Armor, Flight, Pathfinder, Revelator, Stealth and Weapon Expert.</source>
        <translation>**Vorteile** sind die häufigen Regeln, die eine Karte als Symbole zeigt, und sie gelten immer: Compound Armor, Flight, Pathfinder, Revelator, Stealth und Weapon Expert.</translation>
    </message>
    <message>
        <source>Weapon Stats</source>
        <translation>Werte der Waffen</translation>
    </message>
    <message>
        <source>**RNG.** How far away its target may be, in inches.</source>
        <translation>**RNG.** Wie weit ihr Ziel entfernt sein darf, in Zoll.</translation>
    </message>
    <message>
        <source>**POW.** Its Action Dice for damage.</source>
        <translation>**POW.** Ihre Aktionswürfel für den Schaden.</translation>
    </message>
    <message>
        <source>**Energy type.** The kind of damage that it deals, which some rules care about: kinetic, ballistic, explosion, force, energy, beam, fire, cold or corrosion. It may have several.</source>
        <translation>**Energieart.** Die Art ihres Schadens, auf die es bei manchen Regeln ankommt: kinetisch, ballistisch, Explosion, Kraft, Energie, Strahl, Feuer, Kälte oder Korrosion. Sie kann mehrere haben.</translation>
    </message>
    <message>
        <source>**Qualities** are the common rules of weapons: Blast, Corrosion, Fire, Lock Down, Repulsor, Spray, Strafe and System Failure.</source>
        <translation>**Eigenschaften** sind die häufigen Regeln von Waffen: Blast, Corrosion, Fire, Lock Down, Repulsor, Spray, Strafe und System Failure.</translation>
    </message>
    <message>
        <source>Stat Modifiers</source>
        <translation>Modifikatoren</translation>
    </message>
    <message>
        <source>Multiply before you add or subtract. SPD 6, tripled and given +2, is 20. The result is always at least 1.</source>
        <translation>Multipliziere, bevor du addierst oder abziehst. SPD 6, verdreifacht und mit +2, ist 20. Das Ergebnis ist immer mindestens 1.</translation>
    </message>
    <message>
        <source>Rule Priority</source>
        <translation>Vorrang von Regeln</translation>
    </message>
    <message>
        <source>A card beats the rulebook. Two rules of one name do not add up on a model or unit.</source>
        <translation>Eine Karte geht dem Regelbuch vor. Zwei gleichnamige Regeln addieren sich auf einem Modell oder einer Einheit nicht.</translation>
    </message>
    <message>
        <source>The **active player** is whoever is attacking, until all that the attack sets off is over. At other times it is whoever has the turn.</source>
        <translation>Der **aktive Spieler** ist, wer gerade angreift, bis alles abgehandelt ist, was der Angriff auslöst. Sonst ist es, wer am Zug ist.</translation>
    </message>
    <message>
        <source>When several rules trigger together, the active player resolves all of theirs, in any order, and then the opponent does likewise.</source>
        <translation>Werden mehrere Regeln zugleich ausgelöst, handelt der aktive Spieler alle seine in beliebiger Reihenfolge ab, danach ebenso der Gegner.</translation>
    </message>
    <message>
        <source>Stats and rules are no secret. Show your cards and records whenever you are asked.</source>
        <translation>Werte und Regeln sind kein Geheimnis. Zeige deine Karten und Notizen, wann immer du gefragt wirst.</translation>
    </message>
    <message>
        <source>Starting the Game</source>
        <translation>Spielbeginn</translation>
    </message>
    <message>
        <source>Beforehand, lay out the terrain, settle the mission and shuffle your racks. Your Arc starts in your well. From the first player&apos;s turn on, you alternate.</source>
        <translation>Baut vorher das Gelände auf, legt die Mission fest und mischt eure Racks. Dein Arc beginnt in deinem Vorrat. Ab dem Zug des Startspielers wechselt ihr euch ab.</translation>
    </message>
    <message>
        <source>Pulse Rounds</source>
        <translation>Pulsrunden</translation>
    </message>
    <message>
        <source>The first player keeps count on the Pulse tracker, one box for each of their turns. The round is over when the token would leave the last box, and it goes back to the first. Both players score at the same moment.</source>
        <translation>Der Startspieler zählt auf der Pulsleiste mit, ein Kästchen für jeden seiner Züge. Die Runde ist vorbei, wenn der Marker das letzte Kästchen verlassen würde, und er kommt zurück auf das erste. Beide Spieler werten gleichzeitig.</translation>
    </message>
    <message>
        <source>Mercy Rule</source>
        <translation>Gnadenregel</translation>
    </message>
    <message>
        <source>Arc</source>
        <translation>Arc</translation>
    </message>
    <message>
        <source>You have 7 Arc for the whole game. To **charge** is to move some from your well to a unit or gate; to **clear** is to move it back. A unit that is destroyed or recalled is cleared.</source>
        <translation>Du hast 7 Arc für das ganze Spiel. **Laden** heißt, etwas davon aus deinem Vorrat auf eine Einheit oder ein Tor zu legen; **abziehen** heißt, es zurückzulegen. Von einer zerstörten oder zurückgerufenen Einheit wird alles abgezogen.</translation>
    </message>
    <message>
        <source>Arc on a unit sharpens its melee and ranged attack rolls. Arc in the well does the same for your Furies.</source>
        <translation>Arc auf einer Einheit verbessert ihre Angriffswürfe im Nah- und Fernkampf. Arc im Vorrat tut dasselbe für deine Furies.</translation>
    </message>
    <message>
        <source>Activation</source>
        <translation>Aktivierung</translation>
    </message>
    <message>
        <source>Finish with one unit before you start the other. A unit with a token cannot activate, and never has two. With no unit in play, you activate nothing.</source>
        <translation>Schließe eine Einheit ab, bevor du mit der anderen beginnst. Eine Einheit mit Marker kann nicht aktivieren und hat nie zwei. Ohne Einheit im Spiel aktivierst du nichts.</translation>
    </message>
    <message>
        <source>Special Actions</source>
        <translation>Sonderaktionen</translation>
    </message>
    <message>
        <source>A card or mission may offer one. A model takes at most one in its activation, in place of attacking, and may move first or afterwards. In a squad, each model decides for itself.</source>
        <translation>Eine Karte oder Mission kann eine anbieten. Ein Modell führt in seiner Aktivierung höchstens eine aus, statt anzugreifen, und darf sich davor oder danach bewegen. In einem Trupp entscheidet jedes Modell für sich.</translation>
    </message>
    <message>
        <source>Void Gates</source>
        <translation>Leerentore</translation>
    </message>
    <message>
        <source>A gate is a model on a 30 mm base, with DEF 3 and ARM 5.</source>
        <translation>Ein Tor ist ein Modell auf einer Base von 30 mm, mit DEF 3 und ARM 5.</translation>
    </message>
    <message>
        <source>Deploying and Recalling</source>
        <translation>Aufstellen und Zurückrufen</translation>
    </message>
    <message>
        <source>In one turn you may deploy several units, through one gate or both, but gates cannot pool their Arc for a unit.</source>
        <translation>In einem Zug darfst du mehrere Einheiten aufstellen, durch ein Tor oder beide, aber Tore können ihr Arc nicht für eine Einheit zusammenlegen.</translation>
    </message>
    <message>
        <source>**Recalling.** If you deploy nothing, you may take one unit off the table and into your reserves. Its Arc goes to your well.</source>
        <translation>**Zurückrufen.** Stellst du nichts auf, darfst du eine Einheit vom Tisch in deine Reserve nehmen. Ihr Arc geht in deinen Vorrat.</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>To advance is to move up to SPD inches. A model goes around other models, and may not finish on another&apos;s base. It may finish on an obstacle or structure only where it can stand.</source>
        <translation>Vorrücken heißt, sich bis zu SPD Zoll zu bewegen. Ein Modell geht um andere Modelle herum und darf nicht auf einer fremden Base enden. Auf einem Hindernis oder Bauwerk darf es nur enden, wo es stehen kann.</translation>
    </message>
    <message>
        <source>**The table&apos;s edge.** A model that an effect would move or place past it is destroyed.</source>
        <translation>**Die Tischkante.** Ein Modell, das ein Effekt darüber hinaus bewegen oder setzen würde, wird zerstört.</translation>
    </message>
    <message>
        <source>Squad Movement</source>
        <translation>Bewegung von Trupps</translation>
    </message>
    <message>
        <source>This goes for any move of the whole squad, such as a Cypher&apos;s. An effect that moves only one of its models leaves the rest where they are.</source>
        <translation>Das gilt für jede Bewegung des ganzen Trupps, etwa durch einen Cypher. Bewegt ein Effekt nur eines seiner Modelle, bleiben die übrigen stehen.</translation>
    </message>
    <message>
        <source>Flight</source>
        <translation>Flight</translation>
    </message>
    <message>
        <source>To cross a model or structure, a flier needs enough movement to get all the way past. It may land on a structure wherever its base fits, and leaves a height without falling. When slammed, it moves and falls like any other model.</source>
        <translation>Um ein Modell oder Bauwerk zu überqueren, braucht ein Flieger genug Bewegung, um ganz vorbeizukommen. Er darf auf einem Bauwerk landen, wo seine Base passt, und verlässt eine Höhe, ohne zu fallen. Wird er weggeschleudert, bewegt er sich und fällt wie jedes andere Modell.</translation>
    </message>
    <message>
        <source>Repositioning</source>
        <translation>Versetzen</translation>
    </message>
    <message>
        <source>The model is picked up and put down somewhere that it can stand, never in the air. This is no move, so rules about moving ignore it.</source>
        <translation>Das Modell wird aufgenommen und dort abgestellt, wo es stehen kann, nie in der Luft. Das ist keine Bewegung, daher gelten Regeln für Bewegungen nicht.</translation>
    </message>
    <message>
        <source>Replacing Models</source>
        <translation>Modelle ersetzen</translation>
    </message>
    <message>
        <source>The smaller of the two bases must lie wholly inside the larger one&apos;s footprint; equal bases swap exactly. The new model may not go where it has no room.</source>
        <translation>Die kleinere der zwei Bases muss ganz innerhalb der Fläche der größeren liegen; gleich große werden genau getauscht. Das neue Modell darf nicht dorthin, wo es keinen Platz hat.</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Kontakt</translation>
    </message>
    <message>
        <source>Two models make contact as their volumes come to touch, and again if one, already touching, would move at the other.</source>
        <translation>Zwei Modelle kommen in Kontakt, sobald sich ihre Volumen berühren, und erneut, wenn sich eines, das das andere schon berührt, auf dieses zubewegen würde.</translation>
    </message>
    <message>
        <source>A model contacts an obstacle or structure that its volume touches, but not the one under its feet.</source>
        <translation>Ein Modell hat Kontakt mit einem Hindernis oder Bauwerk, das sein Volumen berührt, aber nicht mit dem unter seinen Füßen.</translation>
    </message>
    <message>
        <source>A slam drives a model straight away from the attacker, or from a Fury&apos;s channeler. The rule that causes it gives the distance, the damage roll that follows the move, and the collateral damage. Rough terrain shortens a slam too.</source>
        <translation>Wegschleudern treibt ein Modell gerade vom Angreifer weg, oder vom Kanalisierer einer Fury. Die auslösende Regel nennt die Entfernung, den Schadenswurf nach der Bewegung und den Kollateralschaden. Schwieriges Gelände verkürzt auch das Wegschleudern.</translation>
    </message>
    <message>
        <source>Name the weapon, then an enemy model in its RNG and in line of sight. You may never target your own. Both players roll together, and a tie misses. A hit leads to a damage roll.</source>
        <translation>Nenne die Waffe, dann ein feindliches Modell in ihrer RNG und in Sichtlinie. Eigene darfst du nie als Ziel wählen. Beide Spieler würfeln gleichzeitig, und ein Gleichstand verfehlt. Auf einen Treffer folgt ein Schadenswurf.</translation>
    </message>
    <message>
        <source>Models of one squad may pick different weapons, some in melee and some at range.</source>
        <translation>Die Modelle eines Trupps dürfen verschiedene Waffen wählen, manche im Nahkampf, manche im Fernkampf.</translation>
    </message>
    <message>
        <source>Say you hit by 2 with POW 5: roll 5 Action Dice and 2 Power Dice. Against ARM 4, four to seven strikes deal 1 damage, and eight deal 2.</source>
        <translation>Angenommen, du triffst mit 2 Vorsprung und POW 5: Wirf 5 Aktionswürfel und 2 Kraftwürfel. Gegen ARM 4 machen vier bis sieben Erfolge 1 Schaden und acht machen 2.</translation>
    </message>
    <message>
        <source>Damage stays on a model, which is destroyed when the total reaches its Health.</source>
        <translation>Schaden bleibt auf einem Modell; es wird zerstört, wenn die Summe sein Leben erreicht.</translation>
    </message>
    <message>
        <source>Measuring</source>
        <translation>Messen</translation>
    </message>
    <message>
        <source>Measure whatever you like, whenever you like, between the nearest points of the bases. Exactly 5″ away counts as within 5″. What is out of range cannot be a target.</source>
        <translation>Miss, was und wann du willst, zwischen den nächsten Punkten der Bases. Genau 5″ entfernt zählt als innerhalb von 5″. Was außer Reichweite ist, kann kein Ziel sein.</translation>
    </message>
    <message>
        <source>Line of Sight</source>
        <translation>Sichtlinie</translation>
    </message>
    <message>
        <source>To target a model you must see it. You do if some straight line joins your model&apos;s volume to its volume, clear of terrain and effects that block sight. Other models never block it.</source>
        <translation>Um ein Modell als Ziel zu wählen, musst du es sehen. Das tust du, wenn eine gerade Linie das Volumen deines Modells mit seinem verbindet, frei von Gelände und Effekten, die die Sicht blockieren. Andere Modelle blockieren sie nie.</translation>
    </message>
    <message>
        <source>**Volume.** Whatever its pose, a model fills a column over its base: 1.75″ high on a small base, 2.25″ on a medium one and 2.75″ on a large one.</source>
        <translation>**Volumen.** Unabhängig von seiner Pose füllt ein Modell eine Säule über seiner Base: 1,75″ hoch bei einer kleinen Base, 2,25″ bei einer mittleren und 2,75″ bei einer großen.</translation>
    </message>
    <message>
        <source>**Walls.** One under 1.75″ hides nobody. Above that it hides small bases, above 2.25″ medium ones too, and above 2.75″ everyone.</source>
        <translation>**Mauern.** Eine unter 1,75″ verbirgt niemanden. Darüber verbirgt sie kleine Bases, über 2,25″ auch mittlere und über 2,75″ alle.</translation>
    </message>
    <message>
        <source>It adds 2 Power Dice to the defense roll against ranged attacks and Furies. It is no help in melee, or against a Spray.</source>
        <translation>Sie gibt 2 Kraftwürfel für den Abwehrwurf gegen Fernkampfangriffe und Furies. Im Nahkampf oder gegen Spray hilft sie nicht.</translation>
    </message>
    <message>
        <source>Terrain lies between two models if even one line from volume to volume crosses it. Some objectives, Cyphers and special rules give cover too.</source>
        <translation>Gelände liegt zwischen zwei Modellen, wenn auch nur eine Linie von Volumen zu Volumen es kreuzt. Auch manche Missionsziele, Cyphers und Sonderregeln geben Deckung.</translation>
    </message>
    <message>
        <source>Blast</source>
        <translation>Blast</translation>
    </message>
    <message>
        <source>The two nearest may be anyone&apos;s models; settle ties at random. Blast damage also keeps the attack&apos;s own kind and energy types, so it may be ranged, kinetic and explosion at once.</source>
        <translation>Die zwei nächsten dürfen Modelle beider Seiten sein; bei Gleichstand entscheidet der Zufall. Schaden durch Blast behält auch die Art und die Energiearten des Angriffs, kann also zugleich Fernkampf, kinetisch und Explosion sein.</translation>
    </message>
    <message>
        <source>Spray</source>
        <translation>Spray</translation>
    </message>
    <message>
        <source>Choose the target as for any attack. The line runs on past it, and catches each model, friend or foe, whose volume it crosses. Aimed at a roof, it can pass over those below.</source>
        <translation>Wähle das Ziel wie bei jedem Angriff. Die Linie läuft darüber hinaus weiter und erfasst jedes Modell, Freund oder Feind, dessen Volumen sie kreuzt. Auf ein Dach gerichtet, kann sie über die Modelle darunter hinweggehen.</translation>
    </message>
    <message>
        <source>A model may have several different ones at once. Mark each with its token.</source>
        <translation>Ein Modell kann mehrere verschiedene zugleich haben. Markiere jeden mit seinem Marker.</translation>
    </message>
    <message>
        <source>Playing Cyphers</source>
        <translation>Cyphers spielen</translation>
    </message>
    <message>
        <source>You may play one just before you activate, and one just after.</source>
        <translation>Du darfst einen direkt vor deiner Aktivierung spielen und einen direkt danach.</translation>
    </message>
    <message>
        <source>**Furies** are attacks on the enemy.</source>
        <translation>**Furies** sind Angriffe auf den Feind.</translation>
    </message>
    <message>
        <source>**Geometrics** go on your squads, **Overdrives** on your warjacks.</source>
        <translation>**Geometrics** kommen auf deine Trupps, **Overdrives** auf deine Warjacks.</translation>
    </message>
    <message>
        <source>**Harmonics** go on any of your units.</source>
        <translation>**Harmonics** kommen auf jede deiner Einheiten.</translation>
    </message>
    <message>
        <source>Those three reach anywhere on the table. One for a unit or squad covers all its models; one for a model covers just that model. While it lasts, keep it beside the unit&apos;s card.</source>
        <translation>Diese drei reichen überallhin auf dem Tisch. Einer für eine Einheit oder einen Trupp gilt für alle Modelle darin, einer für ein Modell nur für dieses. Solange er wirkt, liegt er neben der Karte der Einheit.</translation>
    </message>
    <message>
        <source>Fury Attacks</source>
        <translation>Angriffe mit Furies</translation>
    </message>
    <message>
        <source>Name the card, the channeler and the target. The number after Arc Relay is the range in inches.</source>
        <translation>Nenne die Karte, den Kanalisierer und das Ziel. Die Zahl hinter Arc Relay ist die Reichweite in Zoll.</translation>
    </message>
    <message>
        <source>To hit, roll the channeler&apos;s FOC in Action Dice, and a Power Die per Arc in your well. Arc on the channeler adds nothing. Defense and damage go as usual, at the card&apos;s POW.</source>
        <translation>Wirf zum Treffen so viele Aktionswürfel, wie der Kanalisierer FOC hat, und einen Kraftwürfel je Arc in deinem Vorrat. Arc auf dem Kanalisierer zählt nicht. Abwehr und Schaden laufen wie üblich, mit der POW der Karte.</translation>
    </message>
    <message>
        <source>Hand and Discards</source>
        <translation>Hand und Ablage</translation>
    </message>
    <message>
        <source>If a rule raises your hand size, you get the extra cards when you next draw. If one lowers it, discard down at once. Expired Cyphers join the discards.</source>
        <translation>Erhöht eine Regel deine Handgröße, bekommst du die zusätzlichen Karten beim nächsten Ziehen. Senkt sie eine, wirf sofort ab. Abgelaufene Cyphers kommen auf die Ablage.</translation>
    </message>
    <message>
        <source>The Battlefield</source>
        <translation>Das Schlachtfeld</translation>
    </message>
    <message>
        <source>The table is 48″ square, or 30″ for a skirmish. Two or three varied pieces of terrain in each quarter suit most games. Before you start, agree where each goes and what it counts as.</source>
        <translation>Der Tisch misst 48″ im Quadrat, beim Scharmützel 30″. Zwei oder drei verschiedene Geländestücke je Viertel passen für die meisten Spiele. Einigt euch vor Beginn, wo jedes steht und als was es zählt.</translation>
    </message>
    <message>
        <source>A model can stand wherever its base fits and stays level.</source>
        <translation>Ein Modell kann überall stehen, wo seine Base passt und waagerecht bleibt.</translation>
    </message>
    <message>
        <source>Rough Terrain</source>
        <translation>Schwieriges Gelände</translation>
    </message>
    <message>
        <source>The loss comes once a move, however many patches it crosses, and also if it starts in one. It applies to forced moves. A model that stops short of the patch loses nothing. Pathfinder avoids it, and so does Flight unless the move is forced.</source>
        <translation>Der Abzug gilt einmal je Bewegung, egal wie viele Flächen sie kreuzt, und auch, wenn sie in einer beginnt. Er gilt auch für erzwungene Bewegungen. Ein Modell, das vor der Fläche anhält, verliert nichts. Pathfinder vermeidet ihn, ebenso Flight, außer bei erzwungener Bewegung.</translation>
    </message>
    <message>
        <source>Obscuring Terrain</source>
        <translation>Verdeckendes Gelände</translation>
    </message>
    <message>
        <source>Line of sight that starts or ends inside it may cross up to 3″ of it. From outside, nothing on the far side can be seen, however thin the piece is.</source>
        <translation>Eine Sichtlinie, die darin beginnt oder endet, darf bis zu 3″ davon kreuzen. Von außen ist dahinter nichts zu sehen, so schmal das Stück auch ist.</translation>
    </message>
    <message>
        <source>Forests</source>
        <translation>Wälder</translation>
    </message>
    <message>
        <source>Woods that models can walk through are rough terrain and obscuring terrain at once.</source>
        <translation>Wälder, durch die Modelle gehen können, sind zugleich schwieriges und verdeckendes Gelände.</translation>
    </message>
    <message>
        <source>Obstacles</source>
        <translation>Hindernisse</translation>
    </message>
    <message>
        <source>Barriers no more than 1″ high. They give cover. Crossing is free, but a model whose base cannot get all the way over halts in front.</source>
        <translation>Barrieren von höchstens 1″ Höhe. Sie geben Deckung. Das Überqueren kostet nichts, aber ein Modell, dessen Base nicht ganz hinüberkommt, hält davor an.</translation>
    </message>
    <message>
        <source>If you agreed so before the game, a model whose base fits may stand on top. The climb costs 1″, or nothing with Flight.</source>
        <translation>Wenn ihr es vor dem Spiel vereinbart habt, darf ein Modell, dessen Base passt, darauf stehen. Das Hinaufklettern kostet 1″, mit Flight nichts.</translation>
    </message>
    <message>
        <source>Structures</source>
        <translation>Bauwerke</translation>
    </message>
    <message>
        <source>Buildings, rocks and walls from 1″ high upwards. They give cover, and nothing moves through them. Flight carries a model over or onto one; others need a ladder, stairs or an elevator.</source>
        <translation>Gebäude, Felsen und Mauern ab 1″ Höhe. Sie geben Deckung, und nichts bewegt sich hindurch. Flight trägt ein Modell darüber oder hinauf; andere brauchen eine Leiter, Treppe oder einen Aufzug.</translation>
    </message>
    <message>
        <source>Ladders, Stairs and Elevators</source>
        <translation>Leitern, Treppen und Aufzüge</translation>
    </message>
    <message>
        <source>A model that comes within 1″ of one may spend 2″ of its move to go up or down. Set it within 1″ of the other end, where its base fits, and carry on moving. A forced move never uses one.</source>
        <translation>Ein Modell, das bis auf 1″ herankommt, darf 2″ seiner Bewegung ausgeben, um hinauf- oder hinabzugelangen. Setze es innerhalb von 1″ um das andere Ende, wo seine Base passt, und bewege es weiter. Eine erzwungene Bewegung nutzt sie nie.</translation>
    </message>
    <message>
        <source>Stairs that models can really stand on need no such rule. Agree beforehand which are which.</source>
        <translation>Treppen, auf denen Modelle wirklich stehen können, brauchen keine solche Regel. Einigt euch vorher, welche das sind.</translation>
    </message>
    <message>
        <source>Jumping</source>
        <translation>Springen</translation>
    </message>
    <message>
        <source>While it moves in its own activation, a model may jump, as often as its movement allows. It never jumps in a forced move.</source>
        <translation>Während es sich in seiner eigenen Aktivierung bewegt, darf ein Modell springen, so oft seine Bewegung reicht. In einer erzwungenen Bewegung springt es nie.</translation>
    </message>
    <message>
        <source>A jump is straight and level, and uses up movement as usual. The move is over once its volume touches that of any other model, or any structure or obstacle, so a roof even slightly higher is out of reach.</source>
        <translation>Ein Sprung ist gerade und waagerecht und verbraucht Bewegung wie üblich. Die Bewegung endet, sobald sein Volumen das eines anderen Modells oder ein Bauwerk oder Hindernis berührt; ein auch nur wenig höheres Dach ist also unerreichbar.</translation>
    </message>
    <message>
        <source>It clears a model if its base stays out of that model&apos;s volume, and rough terrain that lies 3″ or more beneath. If it ends in the air, it falls.</source>
        <translation>Es überspringt ein Modell, wenn seine Base außerhalb von dessen Volumen bleibt, und schwieriges Gelände, das 3″ oder mehr darunter liegt. Endet es in der Luft, fällt es.</translation>
    </message>
    <message>
        <source>Falling</source>
        <translation>Fallen</translation>
    </message>
    <message>
        <source>A model that leaves a height, by choice or not, drops straight down to whatever is below. Under 1″ does no harm. A model with Flight falls only if it is forced off.</source>
        <translation>Ein Modell, das eine Höhe verlässt, ob freiwillig oder nicht, fällt gerade auf das hinab, was darunter liegt. Unter 1″ schadet das nicht. Ein Modell mit Flight fällt nur, wenn es hinuntergezwungen wird.</translation>
    </message>
    <message>
        <source>Impassable Terrain</source>
        <translation>Unpassierbares Gelände</translation>
    </message>
    <message>
        <source>Cliffs, peaks and the like that you agree are out of play. Nothing ever enters them.</source>
        <translation>Klippen, Gipfel und dergleichen, die nach eurer Absprache nicht bespielt werden. Nichts betritt sie je.</translation>
    </message>
    <message>
        <source>Your Force</source>
        <translation>Deine Streitmacht</translation>
    </message>
    <message>
        <source>Take up to 15 units, and up to 3 Hero solos on top, from one faction and the Wild Cards that work for it. There are no points. The most of any one unit is 4, and warjacks of one chassis are one unit for this, however they are armed.</source>
        <translation>Nimm bis zu 15 Einheiten und dazu bis zu 3 Helden-Solos, aus einer Fraktion und den Wild Cards, die für sie arbeiten. Punkte gibt es nicht. Von jeder Einheit sind höchstens 4 erlaubt, und Warjacks desselben Chassis zählen dafür als eine Einheit, egal wie sie bewaffnet sind.</translation>
    </message>
    <message>
        <source>Read the mission first, since it may call for certain kinds of unit.</source>
        <translation>Lies zuerst die Mission, denn sie kann bestimmte Arten von Einheiten verlangen.</translation>
    </message>
    <message>
        <source>Customizing Warjacks</source>
        <translation>Warjacks ausrüsten</translation>
    </message>
    <message>
        <source>Pick a chassis, then one of its heads. The head is free, and its cortex brings special rules.</source>
        <translation>Wähle ein Chassis, dann einen seiner Köpfe. Der Kopf kostet nichts, und sein Kortex bringt Sonderregeln mit.</translation>
    </message>
    <message>
        <source>Then buy weapons with the chassis&apos;s weapon points; some may go unspent. Each needs a free hardpoint of its own kind, such as an arm or a shoulder, and must be made for that chassis. The loadout is fixed for the whole game.</source>
        <translation>Kaufe dann Waffen mit den Waffenpunkten des Chassis; es dürfen welche übrig bleiben. Jede braucht eine freie Halterung ihrer Art, etwa einen Arm oder eine Schulter, und muss für dieses Chassis gemacht sein. Die Ausrüstung steht für das ganze Spiel fest.</translation>
    </message>
    <message>
        <source>Attachment</source>
        <translation>Attachment</translation>
    </message>
    <message>
        <source>Attachments are not among your 15 units. A squad may deploy with several different ones, if its gate has the Arc for them all: a DC 2 squad with a +1 attachment clears 3.</source>
        <translation>Attachments zählen nicht zu deinen 15 Einheiten. Ein Trupp darf mit mehreren verschiedenen aufgestellt werden, wenn sein Tor genug Arc für alle hat: Ein Trupp mit DC 2 und einem Attachment mit +1 kostet 3.</translation>
    </message>
    <message>
        <source>Wild Cards</source>
        <translation>Wild Cards</translation>
    </message>
    <message>
        <source>Units that more than one faction may field.</source>
        <translation>Einheiten, die mehr als eine Fraktion einsetzen darf.</translation>
    </message>
    <message>
        <source>The Rack</source>
        <translation>Das Rack</translation>
    </message>
    <message>
        <source>Your own deck of Cyphers: 12 to 15, all different. Furies, Geometrics, Harmonics and Overdrives must each number 3 or more.</source>
        <translation>Dein eigenes Deck aus Cyphers: 12 bis 15, alle verschieden. Von Furies, Geometrics, Harmonics und Overdrives müssen es je 3 oder mehr sein.</translation>
    </message>
    <message>
        <source>Objectives</source>
        <translation>Missionsziele</translation>
    </message>
    <message>
        <source>Permanent objectives never move. One model is enough to secure for a squad. The mission says who may hold or carry each, and nothing deploys within 1″ of either kind.</source>
        <translation>Feste Missionsziele bewegen sich nie. Ein Modell genügt, um für einen Trupp zu sichern. Die Mission sagt, wer welches halten oder tragen darf, und innerhalb von 1″ um beide Arten wird nichts aufgestellt.</translation>
    </message>
    <message>
        <source>Primary Missions</source>
        <translation>Hauptmissionen</translation>
    </message>
    <message>
        <source>Agree on one, or roll a d6: 1 Absolute Pressure, 2 Decay Constant, 3 Orders of Magnitude, 4 Strange Matter, 5 Surface Tension, 6 Uncertainty Principle. Four of the six can be scored only by squads.</source>
        <translation>Einigt euch auf eine oder werft einen W6: 1 Absolute Pressure, 2 Decay Constant, 3 Orders of Magnitude, 4 Strange Matter, 5 Surface Tension, 6 Uncertainty Principle. In vier der sechs können nur Trupps punkten.</translation>
    </message>
    <message>
        <source>Secondary Missions</source>
        <translation>Nebenmissionen</translation>
    </message>
    <message>
        <source>If both players want them, each picks their own once the primary mission is known: Body Count, Disrupt, Overrun, Recon or Salvage. A skirmish has none.</source>
        <translation>Wenn beide Spieler wollen, wählt jeder seine eigene, sobald die Hauptmission feststeht: Abschussliste (Body Count), Sabotage (Disrupt), Überrennen (Overrun), Aufklärung (Recon) oder Bergung (Salvage). Ein Scharmützel hat keine.</translation>
    </message>
    <message>
        <source>Skirmishes</source>
        <translation>Scharmützel</translation>
    </message>
    <message>
        <source>The small game, for learning. Agree on a size from 4 to 8 units; each side may add one Hero solo. The table is 30″ square and a Pulse round has three turns each. You may agree to drop the Mercy Rule.</source>
        <translation>Das kleine Spiel, zum Lernen. Einigt euch auf eine Größe von 4 bis 8 Einheiten; jede Seite darf ein Helden-Solo dazunehmen. Der Tisch misst 30″ im Quadrat, und eine Pulsrunde hat drei Züge je Spieler. Ihr dürft auf die Gnadenregel verzichten.</translation>
    </message>
    <message>
        <source>Set out the terrain, then pick Boiling Point, Chaos Theory or Spontaneous Combustion.</source>
        <translation>Baut das Gelände auf und wählt dann Boiling Point, Chaos Theory oder Spontaneous Combustion.</translation>
    </message>
</context>
<context>
    <name>Chapter</name>
    <message>
        <source>The basics</source>
        <translation>Grundlagen</translation>
    </message>
    <message>
        <source>Playing a game</source>
        <translation>Spielablauf</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>Fighting</source>
        <translation>Kampf</translation>
    </message>
    <message>
        <source>Cyphers</source>
        <translation>Cyphers</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Building a force</source>
        <translation>Streitmacht aufbauen</translation>
    </message>
    <message>
        <source>Objectives and scoring</source>
        <translation>Missionsziele und Wertung</translation>
    </message>
</context>
<context>
    <name>Deployment</name>
    <message>
        <source>DEF 3 · ARM 5</source>
        <translation>DEF 3 · ARM 5</translation>
    </message>
</context>
<context>
    <name>Entry</name>
    <message>
        <source>Attack it. On a hit, roll damage and inflict Corrosion.</source>
        <translation>Greife es an. Bei einem Treffer: Wirf Schaden und verursache Corrosion.</translation>
    </message>
    <message>
        <source>Attack it. On a hit, roll damage. A warjack that is damaged also suffers system failure (continuous; roll a d6: 1–3 bars melee weapons, 4–6 ranged).</source>
        <translation>Greife es an. Bei einem Treffer: Wirf Schaden. Ein beschädigter Warjack erleidet zudem System Failure (anhaltend; W6: 1–3 sperrt Nahkampf-, 4–6 Fernkampfwaffen).</translation>
    </message>
    <message>
        <source>Attack it. A hit does no damage, but that unit takes an activation token. It has no effect on a model immune to cold damage.</source>
        <translation>Greife es an. Ein Treffer macht keinen Schaden, aber diese Einheit erhält einen Aktivierungsmarker. Wirkt nicht auf Modelle, die gegen Kälteschaden immun sind.</translation>
    </message>
    <message>
        <source>Attack it. On a hit, roll damage. If it is damaged, you may then pull it straight at the channeler until a model, obstacle or structure stops it.</source>
        <translation>Greife es an. Bei einem Treffer: Wirf Schaden. Wird es beschädigt, darfst du es danach gerade zum Kanalisierer ziehen, bis ein Modell, Hindernis oder Bauwerk es stoppt.</translation>
    </message>
    <message>
        <source>Attack it. This Fury is a Blast.</source>
        <translation>Greife es an. Diese Fury hat Blast.</translation>
    </message>
    <message>
        <source>Attack it. On a hit, end all enemy Cyphers on that unit and roll damage.</source>
        <translation>Greife es an. Bei einem Treffer: Beende alle feindlichen Cyphers auf dieser Einheit und wirf Schaden.</translation>
    </message>
    <message>
        <source>Attack it. On a hit, roll damage, and then you may reposition that model within 3″ of where it stands.</source>
        <translation>Greife es an. Bei einem Treffer: Wirf Schaden; danach darfst du dieses Modell um bis zu 3″ versetzen.</translation>
    </message>
    <message>
        <source>Attack it. On a hit, roll damage, and that unit or void gate loses 1 Arc.</source>
        <translation>Greife es an. Bei einem Treffer: Wirf Schaden, und die Einheit oder das Leerentor verliert 1 Arc.</translation>
    </message>
    <message>
        <source>Attack it. On a hit, roll damage and inflict Lock Down.</source>
        <translation>Greife es an. Bei einem Treffer: Wirf Schaden und verursache Lock Down.</translation>
    </message>
    <message>
        <source>Attack it. On a hit, roll damage and look at your opponent&apos;s hand.</source>
        <translation>Greife es an. Bei einem Treffer: Wirf Schaden und sieh dir die Hand deines Gegners an.</translation>
    </message>
    <message>
        <source>Attack it. On a hit, roll damage and inflict Fire.</source>
        <translation>Greife es an. Bei einem Treffer: Wirf Schaden und verursache Fire.</translation>
    </message>
    <message>
        <source>Attack it. A hit slams it 3″ directly away from the channeler before the damage roll. Models that it runs into, on bases no larger than its own, take collateral damage at this POW.</source>
        <translation>Greife es an. Ein Treffer schleudert es vor dem Schadenswurf 3″ gerade vom Kanalisierer weg. Gerammte Modelle mit höchstens gleich großer Base erleiden Kollateralschaden mit dieser POW.</translation>
    </message>
    <message>
        <source>Attack it. A hit does no damage, but that unit has −1 ARM, and your models may reroll each attack roll against it once.</source>
        <translation>Greife es an. Ein Treffer macht keinen Schaden, aber diese Einheit hat −1 ARM, und deine Modelle dürfen jeden Angriffswurf gegen sie einmal wiederholen.</translation>
    </message>
    <message>
        <source>After an enemy attack destroys any of its models, the attacker takes 1 damage.</source>
        <translation>Nachdem ein feindlicher Angriff Modelle des Trupps zerstört hat, erleidet der Angreifer 1 Schaden.</translation>
    </message>
    <message>
        <source>Its models defend with +1 Power Die while they secure an objective. After an enemy attack misses one of them, that model may attack once, in melee or at range.</source>
        <translation>Seine Modelle wehren mit +1 Kraftwürfel ab, solange sie ein Missionsziel sichern. Verfehlt ein feindlicher Angriff eines davon, darf es danach einmal angreifen, im Nah- oder Fernkampf.</translation>
    </message>
    <message>
        <source>When an enemy attack targets and hits a friendly warjack within 5″ of one of its models, a model of the squad may take the hit instead.</source>
        <translation>Wenn ein feindlicher Angriff auf einen eigenen Warjack innerhalb von 5″ um eines seiner Modelle zielt und trifft, darf stattdessen ein Modell des Trupps getroffen werden.</translation>
    </message>
    <message>
        <source>Its models have +1 DEF, and may reroll each defense roll once while they secure an objective.</source>
        <translation>Seine Modelle haben +1 DEF und dürfen jeden Abwehrwurf einmal wiederholen, solange sie ein Missionsziel sichern.</translation>
    </message>
    <message>
        <source>As each of your turns starts, it regains one destroyed model (not an attachment), placed within 2″ of a squadmate.</source>
        <translation>Zu Beginn jedes deiner Züge erhält er ein zerstörtes Modell zurück (kein Attachment), innerhalb von 2″ um ein Truppmitglied.</translation>
    </message>
    <message>
        <source>In its activation, each of its models may attack once more in melee.</source>
        <translation>In seiner Aktivierung darf jedes seiner Modelle einmal mehr im Nahkampf angreifen.</translation>
    </message>
    <message>
        <source>It may move up to 3″ now.</source>
        <translation>Darf sich jetzt bis zu 3″ bewegen.</translation>
    </message>
    <message>
        <source>It has cover: +2 Power Dice to defend against ranged attacks and Furies.</source>
        <translation>Hat Deckung: +2 Kraftwürfel zur Abwehr von Fernkampfangriffen und Furies.</translation>
    </message>
    <message>
        <source>It regains one destroyed model (not an attachment), placed within 2″ of a squadmate.</source>
        <translation>Er erhält ein zerstörtes Modell zurück (kein Attachment), innerhalb von 2″ um ein Truppmitglied.</translation>
    </message>
    <message>
        <source>While they secure an objective, its models roll +2 Power Dice to hit, in melee and at range.</source>
        <translation>Solange sie ein Missionsziel sichern, haben seine Modelle +2 Kraftwürfel zum Treffen, im Nah- und Fernkampf.</translation>
    </message>
    <message>
        <source>It has +2 ARM and −1 SPD.</source>
        <translation>Hat +2 ARM und −1 SPD.</translation>
    </message>
    <message>
        <source>In its activation, each of its models may attack once more at range.</source>
        <translation>In seiner Aktivierung darf jedes seiner Modelle einmal mehr im Fernkampf angreifen.</translation>
    </message>
    <message>
        <source>Its models have +2 each to MAT, RAT and DEF.</source>
        <translation>Die Modelle haben je +2 auf MAT, RAT und DEF.</translation>
    </message>
    <message>
        <source>It loses its activation token.</source>
        <translation>Verliert den Aktivierungsmarker.</translation>
    </message>
    <message>
        <source>Its models have Flight.</source>
        <translation>Die Modelle haben Flight.</translation>
    </message>
    <message>
        <source>It may attack once now, in melee or at range.</source>
        <translation>Darf jetzt einmal angreifen, im Nah- oder Fernkampf.</translation>
    </message>
    <message>
        <source>Charge it now with as much Arc as you like, within its limit.</source>
        <translation>Lade das Ziel jetzt mit beliebig viel Arc, bis zu seiner Grenze.</translation>
    </message>
    <message>
        <source>Its melee attacks have Corrosion.</source>
        <translation>Die Nahkampfangriffe des Ziels haben Corrosion.</translation>
    </message>
    <message>
        <source>As each of your turns starts, it may move up to 3″.</source>
        <translation>Darf sich zu Beginn jedes deiner Züge bis zu 3″ bewegen.</translation>
    </message>
    <message>
        <source>+1 RNG and +1 POW on its ranged weapons.</source>
        <translation>+1 RNG und +1 POW für die Fernkampfwaffen des Ziels.</translation>
    </message>
    <message>
        <source>All your solos may move up to 2″ now.</source>
        <translation>Alle deine Solos dürfen sich jetzt bis zu 2″ bewegen.</translation>
    </message>
    <message>
        <source>Open a new void gate within 5″ of it, charged with up to 3 Arc. This card then leaves the game and is not discarded.</source>
        <translation>Öffne innerhalb von 5″ um das Modell ein neues Leerentor, geladen mit bis zu 3 Arc. Diese Karte verlässt dann das Spiel und wird nicht abgelegt.</translation>
    </message>
    <message>
        <source>Each time your opponent aims a Cypher at any model within 5″ of it, you may take one discarded Cypher of yours back into your hand.</source>
        <translation>Jedes Mal, wenn dein Gegner einen Cypher auf ein Modell innerhalb von 5″ um das Ziel richtet, darfst du einen deiner abgelegten Cyphers auf die Hand nehmen.</translation>
    </message>
    <message>
        <source>An enemy warjack whose activation ends within 2″ of it suffers system failure (continuous; roll a d6: 1–3 bars melee weapons, 4–6 ranged).</source>
        <translation>Ein feindlicher Warjack, dessen Aktivierung innerhalb von 2″ um das Ziel endet, erleidet System Failure (anhaltend; W6: 1–3 sperrt Nahkampf-, 4–6 Fernkampfwaffen).</translation>
    </message>
    <message>
        <source>Against Furies it has +2 ARM, and after a Fury that hit it resolves, it may take 1 Arc.</source>
        <translation>Hat +2 ARM gegen Furies und darf 1 Arc nehmen, nachdem eine treffende Fury abgehandelt ist.</translation>
    </message>
    <message>
        <source>Rough terrain does not slow its models, and each has Stealth while wholly inside rough terrain.</source>
        <translation>Schwieriges Gelände bremst die Modelle nicht, und jedes hat Stealth, solange es ganz in schwierigem Gelände steht.</translation>
    </message>
    <message>
        <source>It has Stealth.</source>
        <translation>Hat Stealth.</translation>
    </message>
    <message>
        <source>It loses its activation token. (Our sources do not say which vehicles are light: see their official cards.)</source>
        <translation>Verliert den Aktivierungsmarker. (Unsere Quellen sagen nicht, welche Fahrzeuge leicht sind: Siehe ihre offiziellen Karten.)</translation>
    </message>
    <message>
        <source>Recall it: it returns to your reserves, and its Arc to your well.</source>
        <translation>Rufe das Ziel zurück: Es kehrt in deine Reserve zurück und sein Arc in deinen Vorrat.</translation>
    </message>
    <message>
        <source>Its models have +2 MAT. When one destroys an enemy in melee, a friendly warjack within 5″ of that model may heal 1 damage.</source>
        <translation>Die Modelle haben +2 MAT. Zerstört eines im Nahkampf einen Feind, darf ein eigener Warjack innerhalb von 5″ um dieses Modell 1 Schaden heilen.</translation>
    </message>
    <message>
        <source>A solo in your reserves replaces it, and it counts as destroyed.</source>
        <translation>Ein Solo aus deiner Reserve ersetzt das Ziel, das als zerstört gilt.</translation>
    </message>
    <message>
        <source>It may ignore Stealth.</source>
        <translation>Darf Stealth ignorieren.</translation>
    </message>
    <message>
        <source>It may make one melee attack now on an enemy within 1″: kinetic damage, with its STR as POW. A warjack that is hit also suffers system failure (continuous; roll a d6: 1–3 bars melee weapons, 4–6 ranged).</source>
        <translation>Er darf jetzt einen Feind innerhalb von 1″ einmal im Nahkampf angreifen: kinetischer Schaden, mit seiner STR als POW. Ein getroffener Warjack erleidet zudem System Failure (anhaltend; W6: 1–3 sperrt Nahkampf-, 4–6 Fernkampfwaffen).</translation>
    </message>
    <message>
        <source>It has +2 SPD and Flight.</source>
        <translation>Hat +2 SPD und Flight.</translation>
    </message>
    <message>
        <source>It may move up to 5″ now, and may pass all the way through warriors as it does.</source>
        <translation>Er darf sich jetzt bis zu 5″ bewegen, dabei auch ganz durch Krieger hindurch.</translation>
    </message>
    <message>
        <source>It gains tune up (continuous: +1 STR, MAT, RAT and DEF).</source>
        <translation>Er erhält Tune Up (anhaltend: +1 STR, MAT, RAT und DEF).</translation>
    </message>
    <message>
        <source>It has Relentless.</source>
        <translation>Hat Relentless.</translation>
    </message>
    <message>
        <source>+2 DEF for your warriors while they are within 5″ of it.</source>
        <translation>+2 DEF für deine Krieger, solange sie innerhalb von 5″ um ihn stehen.</translation>
    </message>
    <message>
        <source>Roll 3 Action Dice: it heals 1 damage per strike.</source>
        <translation>Wirf 3 Aktionswürfel: Er heilt 1 Schaden je Erfolg.</translation>
    </message>
    <message>
        <source>Each melee attack in its activation is rolled against every enemy in that weapon&apos;s RNG, with full damage and effects on each one hit.</source>
        <translation>Jeder Nahkampfangriff in seiner Aktivierung wird gegen jeden Feind in der RNG der Waffe gewürfelt, mit vollem Schaden und allen Effekten für jeden Getroffenen.</translation>
    </message>
    <message>
        <source>When it hits a base no larger than its own in melee, roll its STR in Action Dice and slam that model directly away 1″ per strike, then roll damage. Collateral damage uses its STR as POW.</source>
        <translation>Trifft er im Nahkampf eine höchstens gleich große Base, wirf seine STR in Aktionswürfeln, schleudere das Modell 1″ je Erfolg gerade weg und wirf dann Schaden. Für Kollateralschaden gilt seine STR als POW.</translation>
    </message>
    <message>
        <source>After an enemy attack destroys any friendly warriors within 5″ of it, it may move up to 3″ and attack once. Doing either ends this Cypher.</source>
        <translation>Nachdem ein feindlicher Angriff eigene Krieger innerhalb von 5″ um ihn zerstört hat, darf er sich bis zu 3″ bewegen und einmal angreifen. Tut er eines davon, endet dieser Cypher.</translation>
    </message>
    <message>
        <source>It may make one melee attack now, with its STR as POW, on an enemy within 1″ whose base is no larger than its own. A model that is hit also takes an activation token.</source>
        <translation>Er darf jetzt einen Feind innerhalb von 1″ mit höchstens gleich großer Base einmal im Nahkampf angreifen, mit seiner STR als POW. Ein getroffenes Modell erhält zudem einen Aktivierungsmarker.</translation>
    </message>
    <message>
        <source>After each enemy attack that targets and hits it, it may attack once.</source>
        <translation>Nach jedem feindlichen Angriff, der auf ihn zielt und trifft, darf er einmal angreifen.</translation>
    </message>
</context>
<context>
    <name>Mission</name>
    <message>
        <source>Absolute Pressure</source>
        <translation>Absolute Pressure</translation>
    </message>
    <message>
        <source>A base that crosses a line neither holds nor contests a territory.</source>
        <translation>Eine Base, die eine Linie kreuzt, hält kein Gebiet und macht keines streitig.</translation>
    </message>
    <message>
        <source>The mission asks only for a model, and the core rules count a void gate as one.</source>
        <translation>Die Mission verlangt nur ein Modell, und nach den Grundregeln ist ein Leerentor eines.</translation>
    </message>
    <message>
        <source>Decay Constant</source>
        <translation>Decay Constant</translation>
    </message>
    <message>
        <source>Orders of Magnitude</source>
        <translation>Orders of Magnitude</translation>
    </message>
    <message>
        <source>Strange Matter</source>
        <translation>Strange Matter</translation>
    </message>
    <message>
        <source>Surface Tension</source>
        <translation>Surface Tension</translation>
    </message>
    <message>
        <source>The four mooring anchors stand towards the corners.</source>
        <translation>Die vier Verankerungen stehen nahe den Ecken.</translation>
    </message>
    <message>
        <source>Uncertainty Principle</source>
        <translation>Uncertainty Principle</translation>
    </message>
    <message>
        <source>A d6 picks each node to remove. Reroll one that has already gone.</source>
        <translation>Ein W6 bestimmt jeden Knoten, der entfernt wird. Wiederhole den Wurf, wenn er schon fort ist.</translation>
    </message>
    <message>
        <source>Number the towers 1 to 3. A d3 picks the one to remove; reroll one that has already gone.</source>
        <translation>Nummeriere die Türme von 1 bis 3. Ein W3 bestimmt, welcher entfernt wird; wiederhole den Wurf, wenn er schon fort ist.</translation>
    </message>
</context>
<context>
    <name>Objective</name>
    <message>
        <source>Territory</source>
        <translation>Gebiet</translation>
    </message>
    <message>
        <source>Strategic objective</source>
        <translation>Strategisches Ziel</translation>
    </message>
    <message>
        <source>Drop zone</source>
        <translation>Landezone</translation>
    </message>
    <message>
        <source>Ruin</source>
        <translation>Ruine</translation>
    </message>
    <message>
        <source>Artifact</source>
        <translation>Artefakt</translation>
    </message>
    <message>
        <source>Geyser platform</source>
        <translation>Geysirplattform</translation>
    </message>
    <message>
        <source>Mooring anchor</source>
        <translation>Verankerung</translation>
    </message>
    <message>
        <source>Matrix node</source>
        <translation>Matrixknoten</translation>
    </message>
    <message>
        <source>Strategic location</source>
        <translation>Strategischer Ort</translation>
    </message>
    <message>
        <source>Transmitter</source>
        <translation>Sender</translation>
    </message>
    <message>
        <source>Com tower</source>
        <translation>Funkturm</translation>
    </message>
    <message>
        <source>Turbine</source>
        <translation>Turbine</translation>
    </message>
</context>
<context>
    <name>PhaseLook</name>
    <message>
        <source>A rule with this sign works while its unit holds any Arc.</source>
        <translation>Eine Regel mit diesem Zeichen wirkt, solange ihre Einheit Arc hat.</translation>
    </message>
    <message>
        <source>To use a rule with this sign, clear 1 Arc from its unit.</source>
        <translation>Um eine Regel mit diesem Zeichen zu nutzen, ziehe 1 Arc von ihrer Einheit ab.</translation>
    </message>
    <message>
        <source>A rule with this sign is one of a vehicle&apos;s Maneuvers.</source>
        <translation>Eine Regel mit diesem Zeichen ist ein Manöver eines Fahrzeugs.</translation>
    </message>
</context>
<context>
    <name>Profile</name>
    <message>
        <source>kinetic</source>
        <translation>Kinetisch</translation>
    </message>
    <message>
        <source>ballistic</source>
        <translation>Ballistisch</translation>
    </message>
    <message>
        <source>energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>force</source>
        <translation>Wucht</translation>
    </message>
    <message>
        <source>corrosion</source>
        <translation>Korrosion</translation>
    </message>
    <message>
        <source>explosion</source>
        <translation>Explosion</translation>
    </message>
    <message>
        <source>fire</source>
        <translation>Feuer</translation>
    </message>
    <message>
        <source>beam</source>
        <translation>Strahl</translation>
    </message>
    <message>
        <source>cold</source>
        <translation>Kälte</translation>
    </message>
</context>
<context>
    <name>Reference</name>
    <message>
        <source>Void Gate</source>
        <translation>Leerentor</translation>
    </message>
    <message>
        <source>Placing</source>
        <translation>Platzieren</translation>
    </message>
    <message>
        <source>Deploying</source>
        <translation>Aufstellen</translation>
    </message>
    <message>
        <source>Collapse</source>
        <translation>Kollaps</translation>
    </message>
    <message>
        <source>Crossing</source>
        <translation>Überqueren</translation>
    </message>
    <message>
        <source>Turn Order</source>
        <translation>Zugablauf</translation>
    </message>
    <message>
        <source>1. Ready</source>
        <translation>1. Bereitmachen</translation>
    </message>
    <message>
        <source>2. Charge</source>
        <translation>2. Ladung</translation>
    </message>
    <message>
        <source>3. Cypher</source>
        <translation>3. Cypher</translation>
    </message>
    <message>
        <source>4. Activate</source>
        <translation>4. Aktivieren</translation>
    </message>
    <message>
        <source>5. Cypher</source>
        <translation>5. Cypher</translation>
    </message>
    <message>
        <source>6. Deploy</source>
        <translation>6. Aufstellen</translation>
    </message>
    <message>
        <source>7. Discard</source>
        <translation>7. Abwerfen</translation>
    </message>
    <message>
        <source>8. Draw</source>
        <translation>8. Ziehen</translation>
    </message>
    <message>
        <source>Setup and Pulse Rounds</source>
        <translation>Aufbau und Pulsrunden</translation>
    </message>
    <message>
        <source>Setup</source>
        <translation>Aufbau</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>End of a round</source>
        <translation>Rundenende</translation>
    </message>
    <message>
        <source>Mercy</source>
        <translation>Gnade</translation>
    </message>
    <message>
        <source>Dice and Attacks</source>
        <translation>Würfel und Angriffe</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>To hit</source>
        <translation>Treffen</translation>
    </message>
    <message>
        <source>To defend</source>
        <translation>Abwehr</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Schaden</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>Angriffe</translation>
    </message>
    <message>
        <source>Arc and Cyphers</source>
        <translation>Arc und Cyphers</translation>
    </message>
    <message>
        <source>Arc limits</source>
        <translation>Arc-Grenzen</translation>
    </message>
    <message>
        <source>Charge rules</source>
        <translation>Ladungsregeln</translation>
    </message>
    <message>
        <source>Spike rules</source>
        <translation>Entladungsregeln</translation>
    </message>
    <message>
        <source>Furies</source>
        <translation>Furies</translation>
    </message>
    <message>
        <source>Other Cyphers</source>
        <translation>Andere Cyphers</translation>
    </message>
    <message>
        <source>Empty rack</source>
        <translation>Leeres Rack</translation>
    </message>
    <message>
        <source>Continuous Effects</source>
        <translation>Anhaltende Effekte</translation>
    </message>
    <message>
        <source>As each Pulse round ends, roll an Action Die for each effect on your models: a blank ends it. A model never has the same effect twice.</source>
        <translation>Wirf am Ende jeder Pulsrunde für jeden Effekt auf deinen Modellen einen Aktionswürfel: Eine Leerseite beendet ihn. Ein Modell hat denselben Effekt nie zweimal.</translation>
    </message>
    <message>
        <source>Corrosion</source>
        <translation>Corrosion</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Fire</translation>
    </message>
    <message>
        <source>Lock Down</source>
        <translation>Lock Down</translation>
    </message>
    <message>
        <source>System Failure</source>
        <translation>System Failure</translation>
    </message>
    <message>
        <source>Tune Up</source>
        <translation>Tune Up</translation>
    </message>
    <message>
        <source>Movement and Terrain</source>
        <translation>Bewegung und Gelände</translation>
    </message>
    <message>
        <source>Squads</source>
        <translation>Trupps</translation>
    </message>
    <message>
        <source>Rough terrain</source>
        <translation>Schwieriges Gelände</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>Deckung</translation>
    </message>
    <message>
        <source>Slams</source>
        <translation>Wegschleudern</translation>
    </message>
    <message>
        <source>Falls</source>
        <translation>Stürze</translation>
    </message>
    <message>
        <source>Primary Missions 1–3</source>
        <translation>Hauptmissionen 1–3</translation>
    </message>
    <message>
        <source>Roll a d6, on a 48″ square table. Most VP after three rounds wins. The maps are in the rulebook.</source>
        <translation>Wirf einen W6; der Tisch misst 48″ im Quadrat. Wer nach drei Runden mehr SP hat, gewinnt. Die Pläne stehen im Regelbuch.</translation>
    </message>
    <message>
        <source>1. Absolute Pressure</source>
        <translation>1. Absolute Pressure</translation>
    </message>
    <message>
        <source>2. Decay Constant</source>
        <translation>2. Decay Constant</translation>
    </message>
    <message>
        <source>3. Orders of Magnitude</source>
        <translation>3. Orders of Magnitude</translation>
    </message>
    <message>
        <source>Primary Missions 4–6</source>
        <translation>Hauptmissionen 4–6</translation>
    </message>
    <message>
        <source>Score each objective that you secure as a round ends.</source>
        <translation>Werte jedes Missionsziel, das du am Rundenende sicherst.</translation>
    </message>
    <message>
        <source>4. Strange Matter</source>
        <translation>4. Strange Matter</translation>
    </message>
    <message>
        <source>5. Surface Tension</source>
        <translation>5. Surface Tension</translation>
    </message>
    <message>
        <source>6. Uncertainty Principle</source>
        <translation>6. Uncertainty Principle</translation>
    </message>
    <message>
        <source>Skirmish Missions</source>
        <translation>Scharmützel-Missionen</translation>
    </message>
    <message>
        <source>On a 30″ square table. Any unit may hold objectives, and all give cover. Most VP after three rounds wins. The maps are in the rulebook.</source>
        <translation>Der Tisch misst 30″ im Quadrat. Jede Einheit darf Ziele halten, und alle geben Deckung. Wer nach drei Runden mehr SP hat, gewinnt. Die Pläne stehen im Regelbuch.</translation>
    </message>
    <message>
        <source>Boiling Point</source>
        <translation>Boiling Point</translation>
    </message>
    <message>
        <source>Chaos Theory</source>
        <translation>Chaos Theory</translation>
    </message>
    <message>
        <source>Spontaneous Combustion</source>
        <translation>Spontaneous Combustion</translation>
    </message>
    <message>
        <source>Objectives and Secondary Missions</source>
        <translation>Ziele und Nebenmissionen</translation>
    </message>
    <message>
        <source>Secondary missions are optional, and never used in a skirmish.</source>
        <translation>Nebenmissionen sind optional und entfallen im Scharmützel.</translation>
    </message>
    <message>
        <source>Securing</source>
        <translation>Sichern</translation>
    </message>
    <message>
        <source>Carrying</source>
        <translation>Tragen</translation>
    </message>
    <message>
        <source>Body Count</source>
        <translation>Abschussliste</translation>
    </message>
    <message>
        <source>Disrupt</source>
        <translation>Sabotage</translation>
    </message>
    <message>
        <source>Overrun</source>
        <translation>Überrennen</translation>
    </message>
    <message>
        <source>Recon</source>
        <translation>Aufklärung</translation>
    </message>
    <message>
        <source>Salvage</source>
        <translation>Bergung</translation>
    </message>
</context>
<context>
    <name>Rule</name>
    <message>
        <source>Once a turn, after deploying, you may place one with 1 to 5 Arc, within 5″ of your rear edge or of a friendly warrior that did not deploy this turn. You may have at most two in play.</source>
        <translation>Einmal je Zug, nach dem Aufstellen, darfst du eines mit 1 bis 5 Arc platzieren, innerhalb von 5″ um deine Tischkante oder einen eigenen Krieger, der nicht in diesem Zug aufgestellt wurde. Du darfst höchstens zwei im Spiel haben.</translation>
    </message>
    <message>
        <source>Clear a unit&apos;s DC in Arc from one gate and set it within 1″ of that gate; the rest of a squad goes within 2″ of its first model. No model may deploy within 1″ of any objective.</source>
        <translation>Ziehe die DC einer Einheit in Arc von einem Tor ab und setze sie innerhalb von 1″ um dieses Tor; der Rest eines Trupps kommt innerhalb von 2″ um sein erstes Modell. Kein Modell darf innerhalb von 1″ um ein Missionsziel aufgestellt werden.</translation>
    </message>
    <message>
        <source>Enemies may attack it. Each point of damage clears 1 Arc from it. When its last Arc goes, so does the gate.</source>
        <translation>Feinde dürfen es angreifen. Jeder Schadenspunkt zieht 1 Arc von ihm ab. Mit seinem letzten Arc verschwindet auch das Tor.</translation>
    </message>
    <message>
        <source>Models may cross a gate, but never stop on it.</source>
        <translation>Modelle dürfen ein Tor überqueren, aber nie darauf anhalten.</translation>
    </message>
    <message>
        <source>If every unit of yours in play has an activation token, remove them all.</source>
        <translation>Hat jede deiner Einheiten im Spiel einen Aktivierungsmarker, entferne alle.</translation>
    </message>
    <message>
        <source>You may give 1 Arc to one unit or gate, or else clear as much Arc as you like from any of yours.</source>
        <translation>Du darfst einer Einheit oder einem Tor 1 Arc geben oder aber von deinen beliebig viel Arc abziehen.</translation>
    </message>
    <message>
        <source>You may play one.</source>
        <translation>Du darfst einen spielen.</translation>
    </message>
    <message>
        <source>You must activate one unit with no token, and may add one solo, first or second. Each may advance and attack, in either order, then takes an activation token.</source>
        <translation>Du musst eine Einheit ohne Marker aktivieren und darfst davor oder danach ein Solo dazunehmen. Jede darf in beliebiger Reihenfolge vorrücken und angreifen und erhält dann einen Aktivierungsmarker.</translation>
    </message>
    <message>
        <source>You may deploy units or recall one. Then you may place a void gate.</source>
        <translation>Du darfst Einheiten aufstellen oder eine zurückrufen. Dann darfst du ein Leerentor platzieren.</translation>
    </message>
    <message>
        <source>You may discard one Cypher.</source>
        <translation>Du darfst einen Cypher abwerfen.</translation>
    </message>
    <message>
        <source>Refill your hand to five.</source>
        <translation>Fülle deine Hand auf fünf auf.</translation>
    </message>
    <message>
        <source>Take 7 Arc and draw five Cyphers. The higher d6 picks the first turn, or the second turn and a table side. First player first, deploy up to 5 DC within 5″ of your rear edge.</source>
        <translation>Nimm 7 Arc und ziehe fünf Cyphers. Der höhere W6 wählt den ersten Zug oder den zweiten Zug und eine Tischseite. Stellt, der Startspieler zuerst, bis zu 5 DC innerhalb von 5″ um eure Tischkante auf.</translation>
    </message>
    <message>
        <source>Three Pulse rounds, each of five turns a player (three in a skirmish).</source>
        <translation>Drei Pulsrunden mit je fünf Zügen pro Spieler (drei im Scharmützel).</translation>
    </message>
    <message>
        <source>In order: roll for continuous effects, end Cyphers that last the round, score, and remove every activation token.</source>
        <translation>Der Reihe nach: für anhaltende Effekte würfeln, Cyphers mit Rundendauer beenden, werten und alle Aktivierungsmarker entfernen.</translation>
    </message>
    <message>
        <source>With no unit or gate in play, you lose at once. A skirmish may waive this.</source>
        <translation>Ohne Einheit oder Tor im Spiel verlierst du sofort. Im Scharmützel darf das entfallen.</translation>
    </message>
    <message>
        <source>An Action Die (white) shows 0, 0, 0, 1, 1 or 2 strikes; a Power Die (red) 0, 1, 1, 1, 1 or 2.</source>
        <translation>Ein Aktionswürfel (weiß) zeigt 0, 0, 0, 1, 1 oder 2 Erfolge; ein Kraftwürfel (rot) 0, 1, 1, 1, 1 oder 2.</translation>
    </message>
    <message>
        <source>MAT or RAT in Action Dice, plus a Power Die per Arc on the attacker. A Fury uses the channeler&apos;s FOC and the Arc in your well instead.</source>
        <translation>MAT oder RAT in Aktionswürfeln, dazu ein Kraftwürfel je Arc auf dem Angreifer. Eine Fury nutzt stattdessen die FOC des Kanalisierers und das Arc in deinem Vorrat.</translation>
    </message>
    <message>
        <source>DEF in Action Dice. Cover adds 2 Power Dice against ranged attacks and Furies. The attacker needs more strikes to hit.</source>
        <translation>DEF in Aktionswürfeln. Deckung gibt 2 Kraftwürfel gegen Fernkampfangriffe und Furies. Der Angreifer braucht mehr Erfolge, um zu treffen.</translation>
    </message>
    <message>
        <source>POW in Action Dice, plus a Power Die per strike that you won by. Each full ARM&apos;s worth of strikes is 1 damage.</source>
        <translation>POW in Aktionswürfeln, dazu ein Kraftwürfel je Erfolg Vorsprung. Je volle ARM an Erfolgen gibt es 1 Schaden.</translation>
    </message>
    <message>
        <source>One an activation per solo or squad model; a warjack has one per weapon. No stat drops below 1.</source>
        <translation>Einer je Aktivierung für jedes Solo oder Truppmodell; ein Warjack hat einen je Waffe. Kein Wert sinkt unter 1.</translation>
    </message>
    <message>
        <source>A gate holds 5, a warjack 3, a solo or squad 1. Cleared Arc returns to your well.</source>
        <translation>Ein Tor fasst 5, ein Warjack 3, ein Solo oder Trupp 1. Abgezogenes Arc kehrt in deinen Vorrat zurück.</translation>
    </message>
    <message>
        <source>These work while the unit holds any Arc.</source>
        <translation>Sie wirken, solange die Einheit Arc hat.</translation>
    </message>
    <message>
        <source>Clear 1 Arc from the unit to use one.</source>
        <translation>Ziehe 1 Arc von der Einheit ab, um eine zu nutzen.</translation>
    </message>
    <message>
        <source>A model with Arc Relay channels each one, and needs range and line of sight.</source>
        <translation>Jede wird von einem Modell mit Arc Relay kanalisiert, das Reichweite und Sichtlinie braucht.</translation>
    </message>
    <message>
        <source>These need no channeler. A unit may be under only one Cypher of each type. Discard a card once it resolves, unless it lasts.</source>
        <translation>Sie brauchen keinen Kanalisierer. Auf einer Einheit darf nur ein Cypher je Typ liegen. Lege eine abgehandelte Karte ab, sofern sie nicht andauert.</translation>
    </message>
    <message>
        <source>On drawing your last card, shuffle your discards to make a new rack.</source>
        <translation>Ziehst du deine letzte Karte, mische deine Ablage zu einem neuen Rack.</translation>
    </message>
    <message>
        <source>−1 ARM, and 1 damage per strike on that die.</source>
        <translation>−1 ARM und 1 Schaden je Erfolg auf diesem Würfel.</translation>
    </message>
    <message>
        <source>−1 MAT and RAT, and 1 damage per strike on that die.</source>
        <translation>−1 MAT und RAT und 1 Schaden je Erfolg auf diesem Würfel.</translation>
    </message>
    <message>
        <source>−2 SPD.</source>
        <translation>−2 SPD.</translation>
    </message>
    <message>
        <source>Roll a d6 as it begins: 1–3 bars melee weapons, 4–6 ranged weapons.</source>
        <translation>Wirf zu Beginn einen W6: 1–3 sperrt Nahkampfwaffen, 4–6 Fernkampfwaffen.</translation>
    </message>
    <message>
        <source>+1 STR, MAT, RAT and DEF.</source>
        <translation>+1 STR, MAT, RAT und DEF.</translation>
    </message>
    <message>
        <source>Move one model, then set the others within 2″ of it and in sight of it; any that do not fit are destroyed.</source>
        <translation>Bewege ein Modell, dann setze die anderen innerhalb von 2″ und in Sicht zu ihm; was nicht passt, wird zerstört.</translation>
    </message>
    <message>
        <source>A move through any of it is 2″ shorter, but at least 1″.</source>
        <translation>Eine Bewegung hindurch ist 2″ kürzer, beträgt aber mindestens 1″.</translation>
    </message>
    <message>
        <source>A model has it within 1″ of an obstacle or structure that lies between it and the attacker.</source>
        <translation>Ein Modell hat sie innerhalb von 1″ um ein Hindernis oder Bauwerk, das zwischen ihm und dem Angreifer liegt.</translation>
    </message>
    <message>
        <source>The model stops at any obstacle, structure or model. Unless that is a smaller base, its damage roll has +1 Power Die. A model that it runs into takes collateral damage, unless on a larger base.</source>
        <translation>Das Modell stoppt an jedem Hindernis, Bauwerk oder Modell. Ist das keine kleinere Base, hat sein Schadenswurf +1 Kraftwürfel. Ein gerammtes Modell erleidet Kollateralschaden, außer mit größerer Base.</translation>
    </message>
    <message>
        <source>Roll damage at POW 1 per whole inch. A damaged solo or warjack ends its activation and takes an activation token.</source>
        <translation>Wirf Schaden mit POW 1 je vollem Zoll. Ein beschädigtes Solo oder ein beschädigter Warjack beendet die Aktivierung und erhält einen Aktivierungsmarker.</translation>
    </message>
    <message>
        <source>Nine 16″ squares. As a round ends, 1 VP per square where only you have a model wholly inside.</source>
        <translation>Neun Quadrate zu 16″. Am Rundenende 1 SP je Quadrat, in dem nur du ein Modell vollständig stehen hast.</translation>
    </message>
    <message>
        <source>Six objectives, for squads. Score each once a round, when a squad securing it finishes activating: 1, 2, then 3 VP by round.</source>
        <translation>Sechs Ziele, für Trupps. Werte jedes einmal je Runde, wenn ein sichernder Trupp seine Aktivierung beendet: je nach Runde 1, 2, dann 3 SP.</translation>
    </message>
    <message>
        <source>Six objectives, for squads, numbered 1–3 on each side. As a round starts, a d3 picks the active pair; reroll a repeat of last round&apos;s. As it ends, 3 VP per active one secured and 1 per other.</source>
        <translation>Sechs Ziele, für Trupps, je Seite nummeriert mit 1–3. Zu Rundenbeginn bestimmt ein W3 das aktive Paar; würfle neu, wenn es das der Vorrunde ist. Am Ende 3 SP je gesichertem aktiven und 1 je anderem.</translation>
    </message>
    <message>
        <source>Four ruins (cover), for squads and solos: 1, 2, then 3 VP by round, +2 if a model securing it carries one of the three artifacts. Any unit may carry those.</source>
        <translation>Vier Ruinen (Deckung), für Trupps und Solos: je nach Runde 1, 2, dann 3 SP, +2, wenn ein sicherndes Modell eines der drei Artefakte trägt. Diese darf jede Einheit tragen.</translation>
    </message>
    <message>
        <source>Five objectives, for squads: 1 VP on your side, 2 in the centre, 3 on the far side. All but the centre give cover.</source>
        <translation>Fünf Ziele, für Trupps: 1 SP auf deiner Seite, 2 in der Mitte, 3 auf der Gegenseite. Alle außer dem mittleren geben Deckung.</translation>
    </message>
    <message>
        <source>Six numbered nodes (cover), for squads: 1, 2, then 3 VP by round. After scoring, remove two at random in round one, and one in round two.</source>
        <translation>Sechs nummerierte Knoten (Deckung), für Trupps: je nach Runde 1, 2, dann 3 SP. Entferne nach der Wertung in Runde eins zufällig zwei, in Runde zwei einen.</translation>
    </message>
    <message>
        <source>Three objectives. Score each once a round, when a unit securing it finishes activating: 1, 2, then 3 VP by round.</source>
        <translation>Drei Ziele. Werte jedes einmal je Runde, wenn eine sichernde Einheit ihre Aktivierung beendet: je nach Runde 1, 2, dann 3 SP.</translation>
    </message>
    <message>
        <source>Two transmitters and three towers. As a round ends, each one secured gives 1, 2, then 3 VP by round. After scoring rounds one and two, remove a random tower.</source>
        <translation>Zwei Sender und drei Türme. Am Rundenende gibt jeder gesicherte je nach Runde 1, 2, dann 3 SP. Entferne nach der Wertung der Runden eins und zwei je einen zufälligen Turm.</translation>
    </message>
    <message>
        <source>Three objectives. As a round ends, each one secured gives 1 VP on your side, 2 in the centre, 3 on the far side.</source>
        <translation>Drei Ziele. Am Rundenende gibt jedes gesicherte 1 SP auf deiner Seite, 2 in der Mitte, 3 auf der Gegenseite.</translation>
    </message>
    <message>
        <source>Have a model that the mission allows within 1″ of the objective, while no enemy unit has any there.</source>
        <translation>Habe ein von der Mission erlaubtes Modell innerhalb von 1″ um das Missionsziel, während keine Feindeinheit dort eines hat.</translation>
    </message>
    <message>
        <source>A model may pick up a portable objective on contact, carries one at most, and drops it where it leaves play.</source>
        <translation>Ein Modell darf ein tragbares Ziel bei Kontakt aufnehmen, trägt höchstens eines und lässt es fallen, wo es das Spiel verlässt.</translation>
    </message>
    <message>
        <source>2 VP for each turn in which you destroy three or more enemy units.</source>
        <translation>2 SP für jeden Zug, in dem du drei oder mehr Feindeinheiten zerstörst.</translation>
    </message>
    <message>
        <source>1 VP per enemy gate that your units collapse.</source>
        <translation>1 SP je feindlichem Tor, das deine Einheiten kollabieren lassen.</translation>
    </message>
    <message>
        <source>2 VP if you lead by three or more squads in play as a round ends.</source>
        <translation>2 SP, wenn du am Rundenende mindestens drei Trupps mehr im Spiel hast.</translation>
    </message>
    <message>
        <source>3 VP, once a game, for bringing a unit within 5″ of the enemy&apos;s rear edge.</source>
        <translation>3 SP, einmal je Spiel, wenn du eine Einheit bis auf 5″ an die feindliche Tischkante bringst.</translation>
    </message>
    <message>
        <source>2 VP per enemy warjack that your squads destroy in melee.</source>
        <translation>2 SP je feindlichem Warjack, den deine Trupps im Nahkampf zerstören.</translation>
    </message>
    <message>
        <source>Unless forced to move, it ignores height and rough terrain and may cross models and structures. +2 Power Dice to defend in melee against non-fliers.</source>
        <translation>Ignoriert Höhe und schwieriges Gelände und darf Modelle und Bauwerke überqueren, außer bei erzwungener Bewegung. +2 Kraftwürfel zur Abwehr im Nahkampf gegen Nichtflieger.</translation>
    </message>
    <message>
        <source>Once an activation, as it starts: triple SPD, but no attacks, until it ends.</source>
        <translation>Einmal je Aktivierung, zu Beginn: dreifache SPD, aber keine Angriffe, bis sie endet.</translation>
    </message>
    <message>
        <source>Against ranged attacks and Furies, +1 ARM per Arc on it.</source>
        <translation>Gegen Fernkampfangriffe und Furies +1 ARM je Arc auf ihm.</translation>
    </message>
    <message>
        <source>Once per hit: the target&apos;s unit takes an activation token.</source>
        <translation>Einmal je Treffer: Die Zieleinheit erhält einen Aktivierungsmarker.</translation>
    </message>
    <message>
        <source>Per Arc on it: +1 STR, and +1 POW on its melee weapons.</source>
        <translation>Je Arc auf ihm: +1 STR und +1 POW für seine Nahkampfwaffen.</translation>
    </message>
    <message>
        <source>When this weapon destroys an enemy, it may attack once more at once; that attack grants no more.</source>
        <translation>Zerstört diese Waffe einen Feind, darf sie sofort erneut angreifen; dieser Angriff gewährt keinen weiteren.</translation>
    </message>
    <message>
        <source>When a Terminus Cabal friend is destroyed within 10″: this squad loses its activation token.</source>
        <translation>Wird ein Verbündeter des Terminus Cabal innerhalb von 10″ zerstört: Dieser Trupp verliert seinen Aktivierungsmarker.</translation>
    </message>
    <message>
        <source>When an enemy attack targets and hits a Terminus Cabal friend within 5″, it may take the hit instead.</source>
        <translation>Zielt ein Feindangriff auf einen Verbündeten des Terminus Cabal innerhalb von 5″ und trifft, darf es den Treffer übernehmen.</translation>
    </message>
    <message>
        <source>Once per attack, after this weapon&apos;s hit on an enemy resolves: reposition that model within 3″ of where it stands.</source>
        <translation>Einmal je Angriff, nach dem Abhandeln eines Treffers dieser Waffe: Versetze den Feind um bis zu 3″.</translation>
    </message>
    <message>
        <source>Channels your Furies at RNG 8.</source>
        <translation>Kanalisiert deine Furies mit RNG 8.</translation>
    </message>
    <message>
        <source>The Divine Tempest takes no activation token for an activation that ends within 10″ of this unit.</source>
        <translation>Der Divine Tempest erhält keinen Aktivierungsmarker, wenn seine Aktivierung innerhalb von 10″ um diese Einheit endet.</translation>
    </message>
    <message>
        <source>Once per hit: cause continuous corrosion, −1 ARM. As each round ends, an Action Die deals 1 damage per strike; a blank ends it.</source>
        <translation>Einmal je Treffer: Verursacht anhaltende Corrosion, −1 ARM. Am Rundenende macht ein Aktionswürfel 1 Schaden je Erfolg; eine Leerseite beendet sie.</translation>
    </message>
    <message>
        <source>It has Stealth: attacks from over 8″ cannot target it.</source>
        <translation>Hat Stealth: kein Ziel für Angriffe aus über 8″.</translation>
    </message>
    <message>
        <source>Once an activation: until that ends, the unit may move all the way through structures and models.</source>
        <translation>Einmal je Aktivierung: Bis zu deren Ende darf sich die Einheit ganz durch Bauwerke und Modelle bewegen.</translation>
    </message>
    <message>
        <source>A hit ends all enemy Cyphers on that unit.</source>
        <translation>Ein Treffer beendet alle feindlichen Cyphers auf dieser Einheit.</translation>
    </message>
    <message>
        <source>When this weapon destroys an enemy: one of your solos in reserve, on a 30 or 40 mm base, replaces that model.</source>
        <translation>Zerstört diese Waffe einen Feind: Ein Solo deiner Reserve mit Base von 30 oder 40 mm ersetzt ihn.</translation>
    </message>
    <message>
        <source>Each Arc on it gives this weapon&apos;s attack rolls 2 Power Dice, not 1.</source>
        <translation>Angriffswürfe: je Arc 2 Kraftwürfel statt 1.</translation>
    </message>
    <message>
        <source>After this weapon destroys a charged enemy, you may charge this model if it has no Arc.</source>
        <translation>Zerstört diese Waffe einen geladenen Feind, darfst du dieses Modell danach laden, wenn es kein Arc hat.</translation>
    </message>
    <message>
        <source>Rough terrain does not slow it.</source>
        <translation>Wird von schwierigem Gelände nicht gebremst.</translation>
    </message>
    <message>
        <source>Its ranged attacks ignore Stealth.</source>
        <translation>Seine Fernkampfangriffe ignorieren Stealth.</translation>
    </message>
    <message>
        <source>May attack with every weapon in its activation.</source>
        <translation>Darf in seiner Aktivierung mit jeder Waffe angreifen.</translation>
    </message>
    <message>
        <source>Channels your Furies at RNG 12.</source>
        <translation>Kanalisiert deine Furies mit RNG 12.</translation>
    </message>
    <message>
        <source>+2 DEF against warriors&apos; melee attacks.</source>
        <translation>+2 DEF gegen Nahkampfangriffe von Kriegern.</translation>
    </message>
    <message>
        <source>Must deploy within 5″ of a friendly Talon. As each of its activations ends, destroy either it or another friendly model in play.</source>
        <translation>Muss innerhalb von 5″ um einen eigenen Talon aufgestellt werden. Zerstöre am Ende jeder seiner Aktivierungen ihn oder ein anderes eigenes Modell im Spiel.</translation>
    </message>
    <message>
        <source>Other friendly warriors within 5″ have +1 ARM and are immune to continuous effects; any on them end at once.</source>
        <translation>Andere eigene Krieger innerhalb von 5″ haben +1 ARM und sind immun gegen anhaltende Effekte; vorhandene enden sofort.</translation>
    </message>
    <message>
        <source>Instead of attacking, roll 3 Action Dice: a friendly model within 1″ heals 1 damage per strike.</source>
        <translation>Wirf statt eines Angriffs 3 Aktionswürfel: Ein eigenes Modell innerhalb von 1″ heilt 1 Schaden je Erfolg.</translation>
    </message>
    <message>
        <source>In its activation: a friendly squad within 10″ regains up to two destroyed models (not attachments), each within 2″ of a squadmate, to at most three troopers.</source>
        <translation>In seiner Aktivierung: Ein eigener Trupp innerhalb von 10″ erhält bis zu zwei zerstörte Modelle zurück (keine Attachments), je innerhalb von 2″ um ein Truppmitglied, bis höchstens drei Soldaten.</translation>
    </message>
    <message>
        <source>Trace full RNG through the target&apos;s centre; roll to hit each model crossed, unless terrain wholly hides it. Ignores cover.</source>
        <translation>Ziehe die volle RNG durch die Mitte des Ziels; würfle gegen jedes gekreuzte Modell, das Gelände nicht ganz verbirgt. Ignoriert Deckung.</translation>
    </message>
    <message>
        <source>+5 RNG for Furies that it channels.</source>
        <translation>+5 RNG für Furies, die es kanalisiert.</translation>
    </message>
    <message>
        <source>Channels your Furies at RNG 13.</source>
        <translation>Kanalisiert deine Furies mit RNG 13.</translation>
    </message>
    <message>
        <source>Once an activation: the unit moves up to 3″.</source>
        <translation>Einmal je Aktivierung: Einheit zieht bis zu 3″.</translation>
    </message>
    <message>
        <source>On targeting, roll a Power Die: per strike, you may attack a different model within 2″ of the target, without Strafe.</source>
        <translation>Wirf bei der Zielwahl einen Kraftwürfel: Je Erfolg darfst du ein anderes Modell innerhalb von 2″ um das Ziel angreifen, ohne Strafe-Regel.</translation>
    </message>
    <message>
        <source>Once per hit on a warjack: inflict system failure (continuous; roll a d6: 1–3 bars melee weapons, 4–6 ranged).</source>
        <translation>Einmal je Treffer an einem Warjack: System Failure (anhaltend; W6: 1–3 sperrt Nahkampf-, 4–6 Fernkampfwaffen).</translation>
    </message>
    <message>
        <source>As your turn starts, you may remove its activation token.</source>
        <translation>Zu Beginn deines Zuges darfst du seinen Aktivierungsmarker entfernen.</translation>
    </message>
    <message>
        <source>Heals 1 damage when this weapon destroys an enemy warrior.</source>
        <translation>Heilt 1 Schaden, wenn diese Waffe einen feindlichen Krieger zerstört.</translation>
    </message>
    <message>
        <source>On a hit, before the attack resolves, you may reposition the attacker within 2″ of the target.</source>
        <translation>Bei einem Treffer darfst du den Angreifer vor dem Abhandeln innerhalb von 2″ um das Ziel versetzen.</translation>
    </message>
    <message>
        <source>Attacks from over 8″ cannot target it.</source>
        <translation>Kein Ziel für Angriffe aus über 8″.</translation>
    </message>
    <message>
        <source>As its activation ends: reposition it within 8″ of where it stands.</source>
        <translation>Am Ende seiner Aktivierung: Versetze es um bis zu 8″.</translation>
    </message>
    <message>
        <source>After an enemy attack hits it, reposition it within 2″ of where it stands.</source>
        <translation>Nachdem ein Feindangriff es trifft, versetze es um bis zu 2″.</translation>
    </message>
    <message>
        <source>The target has −1 ARM against this weapon&apos;s damage rolls.</source>
        <translation>Das Ziel hat −1 ARM gegen Schadenswürfe dieser Waffe.</translation>
    </message>
    <message>
        <source>This weapon needs no line of sight and ignores cover.</source>
        <translation>Braucht keine Sichtlinie und ignoriert Deckung.</translation>
    </message>
    <message>
        <source>Models of friendly squads have Sidestep while within 10″.</source>
        <translation>Modelle eigener Trupps innerhalb von 10″ haben Sidestep.</translation>
    </message>
    <message>
        <source>May move up to 1″ after an attack of its own hits an enemy.</source>
        <translation>Darf sich bis zu 1″ bewegen, nachdem sein Angriff einen Feind trifft.</translation>
    </message>
    <message>
        <source>In its activation: a friendly Vassal squad within 10″ loses its activation token.</source>
        <translation>In seiner Aktivierung: Ein eigener Vassal-Trupp innerhalb von 10″ verliert seinen Aktivierungsmarker.</translation>
    </message>
    <message>
        <source>Channels your Furies at RNG 10.</source>
        <translation>Kanalisiert deine Furies mit RNG 10.</translation>
    </message>
    <message>
        <source>Once an activation: it may move up to 3″ now, then make one attack.</source>
        <translation>Einmal je Aktivierung: Darf sich jetzt bis zu 3″ bewegen und dann einmal angreifen.</translation>
    </message>
    <message>
        <source>After advancing in its activation, it may attack in melee each enemy that it passed over, once each.</source>
        <translation>Darf nach dem Vorrücken in seiner Aktivierung jeden überflogenen Feind je einmal im Nahkampf angreifen.</translation>
    </message>
    <message>
        <source>Once destroyed, it is out of the game.</source>
        <translation>Einmal zerstört, ist es aus dem Spiel.</translation>
    </message>
    <message>
        <source>Until it next activates, it may reroll each defense roll once.</source>
        <translation>Darf bis zur nächsten Aktivierung jeden Abwehrwurf einmal wiederholen.</translation>
    </message>
    <message>
        <source>It takes 1 damage and has +4 SPD this activation.</source>
        <translation>Erleidet 1 Schaden und hat in dieser Aktivierung +4 SPD.</translation>
    </message>
    <message>
        <source>This activation: no Flight or Scything Run, but +1 Power Die to hit targets without Flight.</source>
        <translation>Diese Aktivierung: weder Flight noch Scything Run, aber +1 Kraftwürfel zum Treffen von Zielen ohne Flight.</translation>
    </message>
    <message>
        <source>It may take 1 Arc now if it has none.</source>
        <translation>Darf jetzt 1 Arc nehmen, wenn es keines hat.</translation>
    </message>
    <message>
        <source>Once before it next activates, after an attack misses it, it may attack that attacker.</source>
        <translation>Darf bis zur nächsten Aktivierung einmal einen Angreifer angreifen, der es verfehlt hat.</translation>
    </message>
    <message>
        <source>It and friends within 5″ have cover.</source>
        <translation>Es selbst und Verbündete innerhalb von 5″ haben Deckung.</translation>
    </message>
    <message>
        <source>Your hand size is six while it is in play.</source>
        <translation>Deine Handgröße ist sechs, solange es im Spiel ist.</translation>
    </message>
    <message>
        <source>Any time in its activation: take one discarded Cypher of yours back into your hand.</source>
        <translation>Jederzeit in seiner Aktivierung: Nimm einen deiner abgelegten Cyphers auf die Hand.</translation>
    </message>
    <message>
        <source>When destroyed, it is replaced by Wraith Phaetheon, which you may charge at once if this model held Arc.</source>
        <translation>Wird bei Zerstörung durch Wraith Phaetheon ersetzt, den du sofort laden darfst, wenn dieses Modell Arc hatte.</translation>
    </message>
    <message>
        <source>A hit inflicts lock down (continuous: −2 SPD).</source>
        <translation>Ein Treffer verursacht Lock Down (anhaltend: −2 SPD).</translation>
    </message>
    <message>
        <source>May deploy with Vassal squads, adding its DC; no squad takes two alike. It has the squad&apos;s SPD and squad-wide rules.</source>
        <translation>Darf mit Vassal-Trupps aufgestellt werden, die DC kommt hinzu; kein Trupp nimmt zwei gleiche. Hat die SPD und die truppweiten Regeln des Trupps.</translation>
    </message>
    <message>
        <source>Enemies within 10″ lose Stealth.</source>
        <translation>Feinde innerhalb von 10″ verlieren Stealth.</translation>
    </message>
    <message>
        <source>Hits cause continuous corrosion: −1 ARM. As each round ends, an Action Die deals 1 damage per strike; a blank ends it.</source>
        <translation>Treffer verursachen anhaltende Corrosion: −1 ARM. Am Rundenende macht ein Aktionswürfel 1 Schaden je Erfolg; eine Leerseite beendet sie.</translation>
    </message>
    <message>
        <source>May deploy with Talons, adding its DC; no squad takes two alike. It has the squad&apos;s SPD and squad-wide rules.</source>
        <translation>Darf mit Talons aufgestellt werden, die DC kommt hinzu; kein Trupp nimmt zwei gleiche. Hat die SPD und die truppweiten Regeln des Trupps.</translation>
    </message>
    <message>
        <source>You may draw a Cypher whenever a model within 10″ channels your Fury.</source>
        <translation>Du darfst einen Cypher ziehen, wann immer ein Modell innerhalb von 10″ deine Fury kanalisiert.</translation>
    </message>
    <message>
        <source>You may give 1 Arc to any other friendly unit as it activates within 10″.</source>
        <translation>Du darfst jeder anderen eigenen Einheit 1 Arc geben, wenn sie innerhalb von 10″ aktiviert.</translation>
    </message>
    <message>
        <source>+1 ARM against explosion damage.</source>
        <translation>+1 ARM gegen Explosionsschaden.</translation>
    </message>
    <message>
        <source>After an enemy Cypher aimed at a model within 3″ resolves, you may charge one friendly unit within 3″.</source>
        <translation>Nach einem feindlichen Cypher auf ein Modell innerhalb von 3″ darfst du eine eigene Einheit innerhalb von 3″ laden.</translation>
    </message>
    <message>
        <source>Friends within 2″ have Compound Armor: +1 ARM against explosion damage.</source>
        <translation>Verbündete innerhalb von 2″ haben Compound Armor: +1 ARM gegen Explosionsschaden.</translation>
    </message>
    <message>
        <source>A barrier, not a unit or warrior: it never activates, moves, attacks, holds Arc or has cover. Deploy it for its DC within 1″ of a gate; you may have four mantlets in play. It gives cover as an obstacle does. Friends may move all the way through it.</source>
        <translation>Eine Barriere, weder Einheit noch Krieger: Sie aktiviert nie, bewegt sich nicht, greift nicht an und hat weder Arc noch Deckung. Stelle sie für ihre DC innerhalb von 1″ um ein Tor auf; du darfst vier Mantlets im Spiel haben. Sie gibt Deckung wie ein Hindernis. Verbündete dürfen sich ganz hindurchbewegen.</translation>
    </message>
    <message>
        <source>Hit: the two models nearest the target, within 2″, also take a damage roll at this POW. Miss: only the target does. These count as explosion damage.</source>
        <translation>Treffer: Auch die zwei dem Ziel nächsten Modelle innerhalb von 2″ erleiden einen Schadenswurf mit dieser POW. Verfehlt: nur das Ziel. Das zählt als Explosionsschaden.</translation>
    </message>
    <message>
        <source>Hits cause continuous fire: −1 MAT and RAT. As each round ends, an Action Die deals 1 damage per strike; a blank ends it.</source>
        <translation>Treffer verursachen anhaltendes Fire: −1 MAT und RAT. Am Rundenende macht ein Aktionswürfel 1 Schaden je Erfolg; eine Leerseite beendet es.</translation>
    </message>
    <message>
        <source>May move up to 2″ after a melee attack of its own destroys any enemies.</source>
        <translation>Darf sich bis zu 2″ bewegen, nachdem sein Nahkampfangriff Feinde zerstört.</translation>
    </message>
    <message>
        <source>It has cover.</source>
        <translation>Hat Deckung.</translation>
    </message>
    <message>
        <source>On a hit: enemy Cyphers on that model expire.</source>
        <translation>Bei Treffer: Feindliche Cyphers auf dem Modell enden.</translation>
    </message>
    <message>
        <source>When damaged: each Arc that you clear from it prevents 1 damage.</source>
        <translation>Bei Schaden: Jedes Arc, das du von ihm abziehst, verhindert 1 Schaden.</translation>
    </message>
    <message>
        <source>Slams cannot move it, and enemy attacks cannot reposition it.</source>
        <translation>Kann nicht weggeschleudert und von Feindangriffen nicht versetzt werden.</translation>
    </message>
    <message>
        <source>This weapon needs no line of sight to warriors.</source>
        <translation>Diese Waffe braucht keine Sichtlinie zu Kriegern.</translation>
    </message>
    <message>
        <source>If it has no Arc, it may take 1 when your Cypher targets it, or after an enemy Fury aimed at it resolves.</source>
        <translation>Hat es kein Arc, darf es 1 nehmen, wenn es Ziel deines Cyphers wird oder eine feindliche Fury gegen es abgehandelt ist.</translation>
    </message>
    <message>
        <source>After an enemy attack destroys any of the squad, one of its models may make one attack.</source>
        <translation>Nachdem ein Feindangriff Modelle des Trupps zerstört, darf eines seiner Modelle einmal angreifen.</translation>
    </message>
    <message>
        <source>As its activation ends: it takes no activation token.</source>
        <translation>Am Ende seiner Aktivierung: Erhält keinen Aktivierungsmarker.</translation>
    </message>
    <message>
        <source>Destroying an enemy with an attack in its activation grants an attack with a different weapon at once. This never lets a weapon attack twice in one activation.</source>
        <translation>Zerstört ein Angriff in seiner Aktivierung einen Feind, folgt sofort einer mit einer anderen Waffe. Keine Waffe greift so zweimal je Aktivierung an.</translation>
    </message>
    <message>
        <source>A unit or void gate that is hit loses 1 Arc.</source>
        <translation>Getroffene Einheiten oder Leerentore verlieren 1 Arc.</translation>
    </message>
    <message>
        <source>Whenever an enemy attack destroys any friendly Aeon models within 10″, you may give 1 Arc to it or a friendly unit within 10″.</source>
        <translation>Wann immer ein Feindangriff eigene Aeon-Modelle innerhalb von 10″ zerstört, darfst du ihm oder einer eigenen Einheit innerhalb von 10″ 1 Arc geben.</translation>
    </message>
    <message>
        <source>In its activation: a friendly Aeon squad within 10″ regains one destroyed model (not an attachment), within 2″ of a squadmate, to at most the size it deployed at.</source>
        <translation>In seiner Aktivierung: Ein eigener Aeon-Trupp innerhalb von 10″ erhält ein zerstörtes Modell zurück (kein Attachment), innerhalb von 2″ um ein Truppmitglied, höchstens bis zur aufgestellten Größe.</translation>
    </message>
    <message>
        <source>May move up to 3″ after any attack that targets it.</source>
        <translation>Darf sich nach jedem Angriff auf es bis zu 3″ bewegen.</translation>
    </message>
    <message>
        <source>A hit inflicts system failure (continuous; roll a d6: 1–3 bars melee weapons, 4–6 ranged).</source>
        <translation>Ein Treffer verursacht System Failure (anhaltend; W6: 1–3 sperrt Nahkampf-, 4–6 Fernkampfwaffen).</translation>
    </message>
    <message>
        <source>In its activation: a friendly warjack within 10″ loses its activation token.</source>
        <translation>In seiner Aktivierung: Ein eigener Warjack innerhalb von 10″ verliert seinen Aktivierungsmarker.</translation>
    </message>
    <message>
        <source>In its activation: target a friendly unit within 5″, on bases of 50 mm or less, and reposition it within 3″ of where it stands. For a squad, place one model, then the rest within 2″ of that one.</source>
        <translation>In seiner Aktivierung: Versetze eine eigene Einheit innerhalb von 5″ mit Bases bis 50 mm um bis zu 3″. Setze bei einem Trupp ein Modell, dann den Rest innerhalb von 2″ um dieses.</translation>
    </message>
    <message>
        <source>Once per hit: slam the target 3″ directly away before the damage roll. Collateral damage uses this POW.</source>
        <translation>Einmal je Treffer: Schleudere das Ziel vor dem Schadenswurf 3″ gerade weg. Kollateralschaden mit dieser POW.</translation>
    </message>
    <message>
        <source>For each attack pick one: Armor-Piercing, Range Extender or Strafe.</source>
        <translation>Wähle je Angriff eines: Armor-Piercing, Range Extender oder Strafe.</translation>
    </message>
    <message>
        <source>+2 RNG for this weapon.</source>
        <translation>+2 RNG für diese Waffe.</translation>
    </message>
    <message>
        <source>After it channels a Fury, it may take 1 Arc if it has none.</source>
        <translation>Darf nach dem Kanalisieren einer Fury 1 Arc nehmen, wenn es keines hat.</translation>
    </message>
    <message>
        <source>Channels your Furies at RNG 14.</source>
        <translation>Kanalisiert deine Furies mit RNG 14.</translation>
    </message>
    <message>
        <source>Furies that it channels need no line of sight.</source>
        <translation>Furies, die es kanalisiert, brauchen keine Sichtlinie.</translation>
    </message>
    <message>
        <source>Reroll the attack roll or damage roll of a Fury that it channels.</source>
        <translation>Wiederhole den Angriffs- oder Schadenswurf einer Fury, die es kanalisiert.</translation>
    </message>
    <message>
        <source>After this weapon destroys any enemies in its activation: you may play a Fury now, channeled by this model.</source>
        <translation>Nachdem diese Waffe in seiner Aktivierung Feinde zerstört: Du darfst jetzt eine Fury spielen, kanalisiert von diesem Modell.</translation>
    </message>
    <message>
        <source>Once an activation: place a void gate within 5″, with up to 3 Arc.</source>
        <translation>Einmal je Aktivierung: Platziere innerhalb von 5″ ein Leerentor mit bis zu 3 Arc.</translation>
    </message>
    <message>
        <source>No activation token for this activation.</source>
        <translation>Kein Marker für diese Aktivierung.</translation>
    </message>
    <message>
        <source>An Empyrean solo of yours within 10″ loses its activation token.</source>
        <translation>Eines deiner Empyrean-Solos innerhalb von 10″ verliert seinen Aktivierungsmarker.</translation>
    </message>
    <message>
        <source>Until it next activates: +1 Power Die to hit models with Flight, and +1 on defense rolls against their attacks.</source>
        <translation>Bis zur nächsten Aktivierung gegen alles mit Flight: +1 Kraftwürfel zum Treffen, +1 auf Abwehrwürfe.</translation>
    </message>
    <message>
        <source>Until it next activates, it has Stealth and may attack only targets with Flight.</source>
        <translation>Hat bis zur nächsten Aktivierung Stealth und darf nur Ziele mit Flight angreifen.</translation>
    </message>
    <message>
        <source>It may take 1 Arc right after its first spike of this activation.</source>
        <translation>Darf direkt nach seiner ersten Entladung dieser Aktivierung 1 Arc nehmen.</translation>
    </message>
    <message>
        <source>+3 DEF against ballistic weapons.</source>
        <translation>+3 DEF gegen ballistische Waffen.</translation>
    </message>
    <message>
        <source>Once an activation: clear as much Arc as you like from one friendly unit within 10″, or charge one unit as far as its limit.</source>
        <translation>Einmal je Aktivierung: Ziehe von einer eigenen Einheit innerhalb von 10″ beliebig viel Arc ab oder lade eine Einheit bis zu ihrer Grenze.</translation>
    </message>
    <message>
        <source>When you discard a Cypher from your hand as your turn ends, it attacks once with this weapon before you draw.</source>
        <translation>Wirfst du am Zugende einen Cypher aus der Hand ab, greift es einmal mit dieser Waffe an, bevor du ziehst.</translation>
    </message>
    <message>
        <source>The target of a Fury that it channels has −1 ARM for that attack.</source>
        <translation>Das Ziel einer Fury, die es kanalisiert, hat für diesen Angriff −1 ARM.</translation>
    </message>
    <message>
        <source>Channels your Furies at RNG 16.</source>
        <translation>Kanalisiert deine Furies mit RNG 16.</translation>
    </message>
    <message>
        <source>After a Fury that it channels resolves: take that card back into your hand.</source>
        <translation>Nach dem Abhandeln einer Fury, die es kanalisiert: Nimm die Karte zurück auf die Hand.</translation>
    </message>
    <message>
        <source>May deploy with Saber squads, adding its DC; no squad takes two alike. It has the squad&apos;s SPD and squad-wide rules.</source>
        <translation>Darf mit Saber-Trupps aufgestellt werden, die DC kommt hinzu; kein Trupp nimmt zwei gleiche. Hat die SPD und die truppweiten Regeln des Trupps.</translation>
    </message>
    <message>
        <source>Once per enemy attack that targets and hits a friend within 5″: it takes the hit instead.</source>
        <translation>Einmal je Feindangriff, der auf einen Verbündeten innerhalb von 5″ zielt und trifft: Übernimmt den Treffer.</translation>
    </message>
    <message>
        <source>Friends within 2″ have Revelator: their ranged attacks ignore Stealth.</source>
        <translation>Verbündete innerhalb von 2″ haben Revelator: Ihre Fernkampfangriffe ignorieren Stealth.</translation>
    </message>
    <message>
        <source>+1 RNG on its melee weapons.</source>
        <translation>+1 RNG für seine Nahkampfwaffen.</translation>
    </message>
    <message>
        <source>Reroll a defense roll.</source>
        <translation>Wiederhole einen Abwehrwurf.</translation>
    </message>
    <message>
        <source>Once per attack, before the damage roll: the target has −1 ARM for it.</source>
        <translation>Einmal je Angriff, vor dem Schadenswurf: Das Ziel hat dafür −1 ARM.</translation>
    </message>
    <message>
        <source>After this weapon damages an enemy on a base no larger, it may pull that enemy straight in until a model, obstacle or structure stops it.</source>
        <translation>Beschädigt diese Waffe einen Feind mit höchstens gleich großer Base, darf sie ihn gerade heranziehen, bis ein Modell, Hindernis oder Bauwerk ihn stoppt.</translation>
    </message>
    <message>
        <source>You may charge it after an enemy attack hits it.</source>
        <translation>Du darfst es laden, nachdem ein Feindangriff es trifft.</translation>
    </message>
    <message>
        <source>Rough terrain does not slow it, and it has +1 DEF per Arc on it.</source>
        <translation>Wird von schwierigem Gelände nicht gebremst; +1 DEF je Arc auf ihm.</translation>
    </message>
    <message>
        <source>Once per enemy attack that targets and hits it: after that attack, it may make one of its own.</source>
        <translation>Einmal je Feindangriff, der auf es zielt und trifft: Darf danach selbst einmal angreifen.</translation>
    </message>
    <message>
        <source>+1 RNG on its ranged weapons per Arc on it.</source>
        <translation>+1 RNG für seine Fernkampfwaffen je Arc auf ihm.</translation>
    </message>
    <message>
        <source>In its activation: until that ends, the squad&apos;s ranged attacks need no line of sight and ignore cover.</source>
        <translation>In seiner Aktivierung: Bis zu deren Ende brauchen Fernkampfangriffe des Trupps keine Sichtlinie und ignorieren Deckung.</translation>
    </message>
    <message>
        <source>Its ranged attacks ignore cover.</source>
        <translation>Seine Fernkampfangriffe ignorieren Deckung.</translation>
    </message>
    <message>
        <source>In its activation: the squad ignores cover and Stealth until that ends.</source>
        <translation>In seiner Aktivierung: Der Trupp ignoriert bis zu deren Ende Deckung und Stealth.</translation>
    </message>
    <message>
        <source>Once per attack, on declaring it: this weapon has Spray for that attack.</source>
        <translation>Einmal je Angriff, beim Ansagen: Diese Waffe hat dafür Spray.</translation>
    </message>
    <message>
        <source>+3 DEF against Furies.</source>
        <translation>+3 DEF gegen Furies.</translation>
    </message>
    <message>
        <source>When its attack destroys any enemies, you may charge another friendly unit within 10″ at once.</source>
        <translation>Zerstört sein Angriff Feinde, darfst du sofort eine andere eigene Einheit innerhalb von 10″ laden.</translation>
    </message>
    <message>
        <source>In its activation: a friendly Paladin squad within 10″ loses its activation token.</source>
        <translation>In seiner Aktivierung: Ein eigener Paladin-Trupp innerhalb von 10″ verliert seinen Aktivierungsmarker.</translation>
    </message>
    <message>
        <source>+1 SPD per Arc on it.</source>
        <translation>+1 SPD je Arc auf ihm.</translation>
    </message>
    <message>
        <source>Before it attacks in its activation: until that ends it uses only one weapon, with +3 Power Dice to hit and one reroll of each attack roll.</source>
        <translation>Vor den Angriffen seiner Aktivierung: Nutzt bis zu deren Ende nur eine Waffe, mit +3 Kraftwürfeln zum Treffen und einer Wiederholung je Angriffswurf.</translation>
    </message>
    <message>
        <source>Once in each of its activations: every enemy unit within 5″ loses 1 Arc.</source>
        <translation>Einmal je eigener Aktivierung: Jede Feindeinheit innerhalb von 5″ verliert 1 Arc.</translation>
    </message>
    <message>
        <source>May move up to 3″ after an attack misses it.</source>
        <translation>Darf sich bis zu 3″ bewegen, nachdem ein Angriff es verfehlt.</translation>
    </message>
    <message>
        <source>In its activation: play a second Maneuver.</source>
        <translation>In seiner Aktivierung: Spiele ein zweites Manöver.</translation>
    </message>
    <message>
        <source>May move up to 5″ as this activation ends.</source>
        <translation>Darf sich am Ende dieser Aktivierung bis zu 5″ bewegen.</translation>
    </message>
    <message>
        <source>This activation: +2 Power Dice to hit enemies with Flight, and it may move up to 3″ after each attack that destroys any enemies.</source>
        <translation>Diese Aktivierung: +2 Kraftwürfel zum Treffen von Feinden mit Flight; darf sich nach jedem Angriff, der Feinde zerstört, bis zu 3″ bewegen.</translation>
    </message>
    <message>
        <source>This activation, it may reroll each ranged attack roll once.</source>
        <translation>Darf in dieser Aktivierung jeden Fernkampf-Angriffswurf einmal wiederholen.</translation>
    </message>
    <message>
        <source>This activation: its Fixed Guns have Strafe, and it rolls +1 Power Die to hit enemy warriors.</source>
        <translation>Diese Aktivierung: Seine Fixed Guns haben die Regel Strafe; +1 Kraftwürfel zum Treffen feindlicher Krieger.</translation>
    </message>
    <message>
        <source>For each attack pick one: Armor-Piercing, Malefactor or Repulsor.</source>
        <translation>Wähle je Angriff eines: Armor-Piercing, Malefactor oder Repulsor.</translation>
    </message>
    <message>
        <source>A hit on a base no larger than the attacker&apos;s slams that model 3″ directly away before the damage roll. Collateral damage uses this POW.</source>
        <translation>Ein Treffer schleudert ein Modell, dessen Base nicht größer als die des Angreifers ist, vor dem Schadenswurf 3″ gerade weg. Kollateralschaden mit dieser POW.</translation>
    </message>
    <message>
        <source>When an enemy attack hits it, before the damage roll: it takes no damage or effect, and is repositioned within 8″ of where it stands.</source>
        <translation>Trifft es ein Feindangriff, vor dem Schadenswurf: Erleidet weder Schaden noch Effekte und wird um bis zu 8″ versetzt.</translation>
    </message>
    <message>
        <source>+1 ARM. After an enemy attack hits it, you may reposition it within 2″ of where it stands.</source>
        <translation>+1 ARM. Nachdem ein Feindangriff es trifft, darfst du es um bis zu 2″ versetzen.</translation>
    </message>
    <message>
        <source>As its activation starts, it may take 1 Arc if it has none. As that ends, you may clear as much of its Arc as you like.</source>
        <translation>Darf zu Beginn seiner Aktivierung 1 Arc nehmen, wenn es keines hat. An deren Ende darfst du beliebig viel Arc von ihm abziehen.</translation>
    </message>
    <message>
        <source>Heals 1 damage as each of your turns starts.</source>
        <translation>Heilt zu Beginn jedes deiner Züge 1 Schaden.</translation>
    </message>
    <message>
        <source>In its activation, use one: Battle Matrix, Field Promotion or Impulse Agitator.</source>
        <translation>Nutze in seiner Aktivierung eines: Battle Matrix, Field Promotion oder Impulse Agitator.</translation>
    </message>
    <message>
        <source>Until it next activates, other friends within 10″ roll +1 Power Die to hit.</source>
        <translation>Bis zur nächsten Aktivierung haben andere Verbündete innerhalb von 10″ +1 Kraftwürfel zum Treffen.</translation>
    </message>
    <message>
        <source>Replace a model of a friendly squad within 10″ with a solo from reserves, on a base no larger. The squad model is destroyed.</source>
        <translation>Ersetze ein Modell eines eigenen Trupps innerhalb von 10″ durch ein Solo aus der Reserve mit höchstens gleich großer Base. Das Truppmodell wird zerstört.</translation>
    </message>
    <message>
        <source>A friendly unit within 10″, not a vehicle, may move up to its SPD now.</source>
        <translation>Eine eigene Einheit innerhalb von 10″, kein Fahrzeug, darf sich jetzt bis zu ihrer SPD bewegen.</translation>
    </message>
    <message>
        <source>Once per hit: in place of Lock Down, slam the target 3″ directly away before the damage roll. Collateral damage uses this POW.</source>
        <translation>Einmal je Treffer, statt Lock Down: Schleudere das Ziel vor dem Schadenswurf 3″ gerade weg. Kollateralschaden mit dieser POW.</translation>
    </message>
    <message>
        <source>May deploy with Paladin squads, adding its DC; no squad takes two alike. It has the squad&apos;s SPD and squad-wide rules.</source>
        <translation>Darf mit Paladin-Trupps aufgestellt werden, die DC kommt hinzu; kein Trupp nimmt zwei gleiche. Hat die SPD und die truppweiten Regeln des Trupps.</translation>
    </message>
    <message>
        <source>Its whole squad has cover.</source>
        <translation>Sein ganzer Trupp hat Deckung.</translation>
    </message>
    <message>
        <source>May deploy with Regulators, adding its DC; no squad takes two alike. It has the squad&apos;s SPD and squad-wide rules.</source>
        <translation>Darf mit Regulators aufgestellt werden, die DC kommt hinzu; kein Trupp nimmt zwei gleiche. Hat die SPD und die truppweiten Regeln des Trupps.</translation>
    </message>
    <message>
        <source>When your opponent aims a Cypher at any model within 5″: that card is discarded and does nothing, then this model is destroyed.</source>
        <translation>Richtet dein Gegner einen Cypher auf ein Modell innerhalb von 5″: Die Karte wird wirkungslos abgelegt, dann wird dieses Modell zerstört.</translation>
    </message>
    <message>
        <source>Once an activation: +3 SPD and Flight until that ends.</source>
        <translation>Einmal je Aktivierung: +3 SPD und Flight bis zu deren Ende.</translation>
    </message>
    <message>
        <source>Any time in its activation: until that ends, each attack of the squad that hits an enemy lets one of its models move up to 2″.</source>
        <translation>Jederzeit in seiner Aktivierung: Bis zu deren Ende darf sich je Angriff des Trupps, der einen Feind trifft, eines seiner Modelle bis zu 2″ bewegen.</translation>
    </message>
    <message>
        <source>+4 RNG for this weapon.</source>
        <translation>+4 RNG für diese Waffe.</translation>
    </message>
    <message>
        <source>Does no damage. A unit or void gate that is hit loses 1 Arc.</source>
        <translation>Macht keinen Schaden. Getroffene Einheiten oder Leerentore verlieren 1 Arc.</translation>
    </message>
    <message>
        <source>May reroll each ranged attack roll of this weapon once.</source>
        <translation>Darf jeden Fernkampf-Angriffswurf dieser Waffe einmal wiederholen.</translation>
    </message>
    <message>
        <source>On a hit, it may move up to 3″ before the damage roll. It never counts as one of this blast&apos;s two nearest models.</source>
        <translation>Darf sich bei einem Treffer vor dem Schadenswurf bis zu 3″ bewegen. Zählt für diesen Blast nie zu den zwei nächsten Modellen.</translation>
    </message>
    <message>
        <source>Instead of attacking, end all continuous effects on a friendly warjack within 1″, then give it tune up (continuous: +1 STR, MAT, RAT and DEF).</source>
        <translation>Beende statt eines Angriffs alle anhaltenden Effekte auf einem eigenen Warjack innerhalb von 1″ und gib ihm dann Tune Up (anhaltend: +1 STR, MAT, RAT und DEF).</translation>
    </message>
    <message>
        <source>In its activation: a friendly Dragoon squad within 10″ loses its activation token.</source>
        <translation>In seiner Aktivierung: Ein eigener Dragoon-Trupp innerhalb von 10″ verliert seinen Aktivierungsmarker.</translation>
    </message>
    <message>
        <source>+1 DEF for models of friendly squads that have Flight and are within 10″.</source>
        <translation>+1 DEF für Modelle eigener Trupps mit Flight innerhalb von 10″.</translation>
    </message>
    <message>
        <source>May move up to 3″ after each of its ranged attacks.</source>
        <translation>Darf sich nach jedem seiner Fernkampfangriffe bis zu 3″ bewegen.</translation>
    </message>
    <message>
        <source>Right after its activation&apos;s attacks: attack once more with each weapon.</source>
        <translation>Direkt nach den Angriffen seiner Aktivierung: Greift mit jeder Waffe erneut an.</translation>
    </message>
    <message>
        <source>Once before it next activates, it may make one attack on an enemy that moves to within 10″ and stops there.</source>
        <translation>Darf bis zur nächsten Aktivierung einmal einen Feind angreifen, der eine Bewegung innerhalb von 10″ beendet.</translation>
    </message>
    <message>
        <source>It has Flight this activation.</source>
        <translation>Hat in dieser Aktivierung Flight.</translation>
    </message>
    <message>
        <source>Until it next activates, it has Stealth in rough or obscuring terrain.</source>
        <translation>Hat bis zur nächsten Aktivierung Stealth in schwierigem oder verdeckendem Gelände.</translation>
    </message>
    <message>
        <source>This activation, it may move up to 1″ after each of its ranged attacks.</source>
        <translation>Darf sich in dieser Aktivierung nach jedem seiner Fernkampfangriffe bis zu 1″ bewegen.</translation>
    </message>
    <message>
        <source>This activation: no advance, but +1 Power Die on ranged attack rolls.</source>
        <translation>Diese Aktivierung: kein Vorrücken, aber +1 Kraftwürfel auf Fernkampf-Angriffswürfe.</translation>
    </message>
    <message>
        <source>This turn, it may place a void gate as a warrior does.</source>
        <translation>Darf in diesem Zug wie ein Krieger ein Leerentor platzieren.</translation>
    </message>
    <message>
        <source>Until it next activates, friends may reroll once each attack roll against an enemy that has Flight and is within 10″ of it.</source>
        <translation>Bis zur nächsten Aktivierung dürfen Verbündete jeden Angriffswurf gegen Feinde mit Flight innerhalb von 10″ um es einmal wiederholen.</translation>
    </message>
    <message>
        <source>This turn, right after it advances, it may make one melee attack on an enemy within 1″. On a hit, roll its STR in Action Dice and slam the target directly away 1″ per strike, then roll damage. That and any collateral damage use its STR as POW.</source>
        <translation>Darf in diesem Zug direkt nach dem Vorrücken einen Feind innerhalb von 1″ einmal im Nahkampf angreifen. Bei Treffer: Wirf seine STR in Aktionswürfeln, schleudere das Ziel 1″ je Erfolg gerade weg, dann wirf Schaden. Dafür und für Kollateralschaden gilt seine STR als POW.</translation>
    </message>
    <message>
        <source>For each attack pick one: Blast, Fire or Revelator.</source>
        <translation>Wähle je Angriff eines: Blast, Fire oder Revelator.</translation>
    </message>
    <message>
        <source>In its activation: a friendly Ranger squad within 10″ loses its activation token.</source>
        <translation>In seiner Aktivierung: Ein eigener Ranger-Trupp innerhalb von 10″ verliert seinen Aktivierungsmarker.</translation>
    </message>
    <message>
        <source>Falls do not damage it.</source>
        <translation>Erleidet keinen Sturzschaden.</translation>
    </message>
    <message>
        <source>Reroll an attack roll or damage roll of this weapon.</source>
        <translation>Wiederhole einen Angriffs- oder Schadenswurf dieser Waffe.</translation>
    </message>
    <message>
        <source>If this weapon destroys the enemy that it targeted, each other model within 2″ of that enemy takes a damage roll at POW 4.</source>
        <translation>Zerstört diese Waffe ihr feindliches Ziel, erleidet jedes andere Modell innerhalb von 2″ um dieses einen Schadenswurf mit POW 4.</translation>
    </message>
    <message>
        <source>May deploy with Dragoon squads, adding its DC; no squad takes two alike. It has the squad&apos;s SPD and squad-wide rules.</source>
        <translation>Darf mit Dragoon-Trupps aufgestellt werden, die DC kommt hinzu; kein Trupp nimmt zwei gleiche. Hat die SPD und die truppweiten Regeln des Trupps.</translation>
    </message>
    <message>
        <source>May deploy with Ranger squads, adding its DC; no squad takes two alike. It has the squad&apos;s SPD and squad-wide rules.</source>
        <translation>Darf mit Ranger-Trupps aufgestellt werden, die DC kommt hinzu; kein Trupp nimmt zwei gleiche. Hat die SPD und die truppweiten Regeln des Trupps.</translation>
    </message>
    <message>
        <source>Keep a Cypher on its squad that an enemy attack or rule would end.</source>
        <translation>Behalte einen Cypher auf seinem Trupp, den ein feindlicher Angriff oder eine feindliche Regel beenden würde.</translation>
    </message>
    <message>
        <source>Its unit defends against Furies with +2 Power Dice.</source>
        <translation>Seine Einheit wehrt Furies mit +2 Kraftwürfeln ab.</translation>
    </message>
    <message>
        <source>+3 SPD and Flight.</source>
        <translation>+3 SPD und Flight.</translation>
    </message>
    <message>
        <source>After a melee attack misses it, it may attack that attacker at once.</source>
        <translation>Verfehlt es ein Nahkampfangriff, darf es den Angreifer sofort danach angreifen.</translation>
    </message>
    <message>
        <source>+2 Power Dice to hit enemy warjacks in melee.</source>
        <translation>+2 Kraftwürfel zum Treffen feindlicher Warjacks im Nahkampf.</translation>
    </message>
    <message>
        <source>When an enemy attack targets and hits a friend within 5″, it may take the hit instead.</source>
        <translation>Zielt ein Feindangriff auf einen Verbündeten innerhalb von 5″ und trifft, darf es den Treffer übernehmen.</translation>
    </message>
    <message>
        <source>You may charge it whenever another unit spikes within 10″.</source>
        <translation>Du darfst es laden, wann immer eine andere Einheit innerhalb von 10″ eine Entladung nutzt.</translation>
    </message>
    <message>
        <source>As its activation ends: recall it.</source>
        <translation>Am Ende seiner Aktivierung: Rufe es zurück.</translation>
    </message>
    <message>
        <source>Any time in its activation, use one: Penumbral Agitator, Quantum Harmonizer or Shadow Conductor.</source>
        <translation>Nutze jederzeit in seiner Aktivierung eines: Penumbral Agitator, Quantum Harmonizer oder Shadow Conductor.</translation>
    </message>
    <message>
        <source>See your opponent&apos;s hand and pick a Cypher for them to discard.</source>
        <translation>Sieh dir die Hand deines Gegners an und wähle einen Cypher, den er abwirft.</translation>
    </message>
    <message>
        <source>It and each friend within 5″ roll their own Action Die, healing 1 damage per strike.</source>
        <translation>Es selbst und jeder Verbündete innerhalb von 5″ werfen je einen Aktionswürfel und heilen 1 Schaden je Erfolg.</translation>
    </message>
    <message>
        <source>Reposition it within 2″ of any friend.</source>
        <translation>Versetze es innerhalb von 2″ um einen beliebigen Verbündeten.</translation>
    </message>
    <message>
        <source>Takes no cold, corrosion or fire damage, and neither corrosion nor fire lingers on it as a continuous effect.</source>
        <translation>Erleidet keinen Kälte-, Korrosions- oder Feuerschaden, und weder Corrosion noch Fire hält auf ihm an.</translation>
    </message>
    <message>
        <source>At your turn&apos;s discard step, you may give it that Cypher instead, face up; it holds at most three. It may play one in each of its activations, and discard any as one ends. It channels its own Furies at RNG 15, rolling its FOC as Power Dice, not Action Dice.</source>
        <translation>Beim Abwerfen in deinem Zug darfst du ihm den Cypher stattdessen offen geben; es hält höchstens drei. Es darf je Aktivierung einen spielen und an deren Ende beliebige abwerfen. Es kanalisiert seine Furies mit RNG 15 und wirft seine FOC als Kraft- statt Aktionswürfel.</translation>
    </message>
    <message>
        <source>It never holds Arc. +2 Power Dice on its melee and ranged attack rolls.</source>
        <translation>Hat nie Arc. +2 Kraftwürfel auf Angriffswürfe im Nah- und Fernkampf.</translation>
    </message>
    <message>
        <source>Enemy units have +1 DC at void gates within 10″.</source>
        <translation>Feindeinheiten haben +1 DC an Leerentoren innerhalb von 10″.</translation>
    </message>
    <message>
        <source>May deploy with any squad, adding its DC; no squad takes two alike. It has the squad&apos;s SPD and squad-wide rules.</source>
        <translation>Darf mit jedem Trupp aufgestellt werden, die DC kommt hinzu; kein Trupp nimmt zwei gleiche. Hat die SPD und die truppweiten Regeln des Trupps.</translation>
    </message>
    <message>
        <source>Any time in its activation, use one: Hollowphage Rounds, Null Detonators or Seeker Ammunition.</source>
        <translation>Nutze jederzeit in seiner Aktivierung eines: Hollowphage Rounds, Null Detonators oder Seeker Ammunition.</translation>
    </message>
    <message>
        <source>This activation, the first ranged attack of each model in the squad has Corrosion.</source>
        <translation>In dieser Aktivierung hat der erste Fernkampfangriff jedes Truppmodells Corrosion.</translation>
    </message>
    <message>
        <source>This activation, each model in the squad also carries a Null Detonator.</source>
        <translation>In dieser Aktivierung trägt jedes Truppmodell zusätzlich einen Null Detonator.</translation>
    </message>
    <message>
        <source>This activation, the squad&apos;s ranged attacks ignore cover.</source>
        <translation>In dieser Aktivierung ignorieren Fernkampfangriffe des Trupps Deckung.</translation>
    </message>
    <message>
        <source>May move up to 1″ after each of its ranged attacks.</source>
        <translation>Darf sich nach jedem seiner Fernkampfangriffe bis zu 1″ bewegen.</translation>
    </message>
    <message>
        <source>+2 RNG on its ranged weapons.</source>
        <translation>+2 RNG für seine Fernkampfwaffen.</translation>
    </message>
    <message>
        <source>Once an activation: ignore cover and Stealth until that ends.</source>
        <translation>Einmal je Aktivierung: Ignoriert bis zu deren Ende Deckung und Stealth.</translation>
    </message>
    <message>
        <source>May move all the way through structures and models. +3 ARM against these damage types: ballistic, kinetic, explosion, fire, cold, corrosion.</source>
        <translation>Darf sich ganz durch Bauwerke und Modelle bewegen. +3 ARM gegen diese Schadensarten: ballistisch, kinetisch, Explosion, Feuer, Kälte, Korrosion.</translation>
    </message>
    <message>
        <source>It never enters your reserves; recalling it takes it out of the game.</source>
        <translation>Kommt nie in deine Reserve; Zurückrufen nimmt es aus dem Spiel.</translation>
    </message>
    <message>
        <source>After its melee attack destroys a charged enemy, you may charge it if it has no Arc.</source>
        <translation>Zerstört sein Nahkampfangriff einen geladenen Feind, darfst du es danach laden, wenn es kein Arc hat.</translation>
    </message>
    <message>
        <source>Once after each melee attack that hits it: slam the attacker 3″ directly away. The damage roll and collateral damage use this weapon&apos;s POW.</source>
        <translation>Einmal nach jedem Nahkampftreffer gegen es: Schleudere den Angreifer 3″ gerade weg. Schadenswurf und Kollateralschaden mit der POW dieser Waffe.</translation>
    </message>
    <message>
        <source>+1 ARM for each Shield weapon that it carries.</source>
        <translation>+1 ARM je getragener Waffe mit Shield.</translation>
    </message>
    <message>
        <source>+1 POW on its melee weapons.</source>
        <translation>+1 POW für seine Nahkampfwaffen.</translation>
    </message>
    <message>
        <source>Once an activation: until that ends, +3 Action Dice to hit enemy warjacks.</source>
        <translation>Einmal je Aktivierung: Bis zu deren Ende +3 Aktionswürfel zum Treffen feindlicher Warjacks.</translation>
    </message>
    <message>
        <source>+1 MAT per other friendly unit within 5″, at most +3.</source>
        <translation>+1 MAT je anderer eigener Einheit innerhalb von 5″, höchstens +3.</translation>
    </message>
    <message>
        <source>Once per attack, before declaring its target: it needs no line of sight and ignores cover.</source>
        <translation>Einmal je Angriff, vor der Zielwahl: Er braucht keine Sichtlinie und ignoriert Deckung.</translation>
    </message>
    <message>
        <source>Its explosion weapons roll +1 Action Die to hit. While it has Flight, it may move up to 2″ after each attack with one.</source>
        <translation>Seine Explosionswaffen haben +1 Aktionswürfel zum Treffen. Mit Flight darf es sich nach jedem Angriff damit bis zu 2″ bewegen.</translation>
    </message>
    <message>
        <source>When it attacks in its activation, each melee weapon may attack once more.</source>
        <translation>Greift es in seiner Aktivierung an, darf jede Nahkampfwaffe einmal mehr angreifen.</translation>
    </message>
    <message>
        <source>+1 DEF per other friendly unit within 5″, at most +3.</source>
        <translation>+1 DEF je anderer eigener Einheit innerhalb von 5″, höchstens +3.</translation>
    </message>
    <message>
        <source>May move up to 3″ right after each enemy unit deploys within 5″.</source>
        <translation>Darf sich direkt nach jeder innerhalb von 5″ aufgestellten Feindeinheit bis zu 3″ bewegen.</translation>
    </message>
    <message>
        <source>+1 RAT with this weapon.</source>
        <translation>+1 RAT mit dieser Waffe.</translation>
    </message>
    <message>
        <source>+2 RAT with this weapon against targets with Flight.</source>
        <translation>+2 RAT mit dieser Waffe gegen Ziele mit Flight.</translation>
    </message>
    <message>
        <source>Once per hit: the target and models within 2″ of the target each lose 1 Arc.</source>
        <translation>Einmal je Treffer: Das Ziel und Modelle innerhalb von 2″ um es verlieren je 1 Arc.</translation>
    </message>
    <message>
        <source>When it attacks in its activation, it may erupt: every other model within 3″ takes an explosion damage roll at POW 3.</source>
        <translation>Greift es in seiner Aktivierung an, darf es ausbrechen: Jedes andere Modell innerhalb von 3″ erleidet einen Explosions-Schadenswurf mit POW 3.</translation>
    </message>
</context>
<context>
    <name>Scoring</name>
    <message>
        <source>Each territory held</source>
        <translation>Jedes gehaltene Gebiet</translation>
    </message>
    <message>
        <source>Each objective secured, once a round</source>
        <translation>Jedes gesicherte Ziel, einmal je Runde</translation>
    </message>
    <message>
        <source>Each active drop zone secured</source>
        <translation>Jede gesicherte aktive Landezone</translation>
    </message>
    <message>
        <source>Each other drop zone secured</source>
        <translation>Jede andere gesicherte Landezone</translation>
    </message>
    <message>
        <source>Each ruin secured</source>
        <translation>Jede gesicherte Ruine</translation>
    </message>
    <message>
        <source>Extra for each ruin secured by a model with an artifact</source>
        <translation>Zusätzlich je Ruine, die ein Modell mit Artefakt sichert</translation>
    </message>
    <message>
        <source>Each anchor secured on your side</source>
        <translation>Jede gesicherte Verankerung auf deiner Seite</translation>
    </message>
    <message>
        <source>The platform secured</source>
        <translation>Die gesicherte Plattform</translation>
    </message>
    <message>
        <source>Each anchor secured on the far side</source>
        <translation>Jede gesicherte Verankerung auf der Gegenseite</translation>
    </message>
    <message>
        <source>Each node secured</source>
        <translation>Jeder gesicherte Knoten</translation>
    </message>
    <message>
        <source>Each location secured, once a round</source>
        <translation>Jeder gesicherte Ort, einmal je Runde</translation>
    </message>
    <message>
        <source>Each transmitter secured</source>
        <translation>Jeder gesicherte Sender</translation>
    </message>
    <message>
        <source>Each tower secured</source>
        <translation>Jeder gesicherte Turm</translation>
    </message>
    <message>
        <source>The turbine on your side secured</source>
        <translation>Die Turbine auf deiner Seite gesichert</translation>
    </message>
    <message>
        <source>The centre turbine secured</source>
        <translation>Die mittlere Turbine gesichert</translation>
    </message>
    <message>
        <source>The turbine on the far side secured</source>
        <translation>Die Turbine auf der Gegenseite gesichert</translation>
    </message>
    <message>
        <source>Three enemy units destroyed in one turn</source>
        <translation>Drei Feindeinheiten in einem Zug zerstört</translation>
    </message>
    <message>
        <source>Each enemy gate collapsed</source>
        <translation>Jedes kollabierte feindliche Tor</translation>
    </message>
    <message>
        <source>A lead of three squads in play</source>
        <translation>Drei Trupps mehr im Spiel</translation>
    </message>
    <message>
        <source>A unit within 5″ of the far edge</source>
        <translation>Eine Einheit innerhalb von 5″ zur Gegenkante</translation>
    </message>
    <message>
        <source>Each warjack that a squad destroys in melee</source>
        <translation>Jeder Warjack, den ein Trupp im Nahkampf zerstört</translation>
    </message>
</context>
<context>
    <name>Step</name>
    <message>
        <source>Roll for continuous effects.</source>
        <translation>Würfle für anhaltende Effekte.</translation>
    </message>
    <message>
        <source>Those that last the round expire.</source>
        <translation>Die für eine Runde geltenden laufen ab.</translation>
    </message>
    <message>
        <source>Both players score.</source>
        <translation>Beide Spieler werten.</translation>
    </message>
    <message>
        <source>Remove every activation token.</source>
        <translation>Entferne alle Aktivierungsmarker.</translation>
    </message>
    <message>
        <source>Tokens come off if every unit has one.</source>
        <translation>Hat jede Einheit einen Marker, kommen alle weg.</translation>
    </message>
    <message>
        <source>Add 1 Arc, or clear any amount.</source>
        <translation>Lade 1 Arc oder ziehe beliebig viel ab.</translation>
    </message>
    <message>
        <source>One unit, and one more solo.</source>
        <translation>Eine Einheit und ein weiteres Solo.</translation>
    </message>
    <message>
        <source>Deploy or recall, then place a gate.</source>
        <translation>Aufstellen oder zurückrufen, dann ein Tor platzieren.</translation>
    </message>
    <message>
        <source>Pick a mission, roll off, and deploy up to 5 DC.</source>
        <translation>Mission wählen, auswürfeln und bis zu 5 DC aufstellen.</translation>
    </message>
</context>
</TS>
