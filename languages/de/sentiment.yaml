sentiment:
  lexicon: [lexicon]
  far_negated: 0.5
  negative_weight: 1.2
  closing_weight: 1.3
  min_opinion: 0.75
  min_balance: 0.1
  neutral_band: 0.02
  bare_negation: {particles: -0.55, closing: -0.8, determiners: -0.45, fronted: -0.55, lacking: -1}
  modifiers:
    intensifiers:
      words:
        - sehr|so|total|absolut|völlig|vollkommen|extrem|echt|wirklich|richtig|äußerst|überaus|ausgesprochen|besonders|höchst
        - mega|voll|rundum|komplett|unglaublich|unheimlich|wahnsinnig|unfassbar|ungemein|enorm|zutiefst|sau|dermaßen
        - furchtbar|schrecklich|verdammt|maßlos|restlos|definitiv|wärmstens|uneingeschränkt|vollauf|hochgradig|außerordentlich
        - absolute|absoluter|absolutes|absoluten|totale|totaler|totales|echter|echtes|reinste|reinster|riesen|vollstens
        - mehr als
        - einfach nur
      after: 1.5
      negated: 0.9
      gap: 0
    softeners:
      words: [etwas, bisschen, bissl, bissel, ein wenig, ein bisschen, relativ, einigermaßen, halbwegs, teilweise, minimal, manchmal, gelegentlich, ab und zu, soweit, an sich, eigentlich, prinzipiell, grundsätzlich]
      after: 0.5
    # Before a fault these tell its degree or pace, and are no praise: "leicht verbogen", "schnell kaputt".
    faintly: {words: [leicht], on_negative: 0.7, after: 1.2, gap: 0}
    sharply: {words: [stark, schnell, sofort], after: 1.15, gap: 0}
    slight:
      words: [klein/adj|kleinere|kleineren|winzig/adj|leichte|leichter|leichten|minimale|minimaler (mangel/nu|manko|fehler|makel|schwäche/n|abzug|abstriche|nachteil/n|kritikpunkt/n|minuspunkt/n|problem/n|macke/n|minus)]
      after: 0.4
      gap: 0
    scarcity:
      words: [wenig, wenige, wenigen, (~<start>) selten (~so|ein|eine|einen), weniger, nur bedingt, bedingt, nur mäßig, eingeschränkt]
      after: -0.8
      on_negative: -0.4
      gap: 0
      alone: -0.4
    # To be rid of something bad is good.
    remedies:
      words:
        - gegen|verhindert|verhindern|beseitigt|entfernt|lindert|reduziert|bekämpft
        - schützt|schützen|schutz vor
      on_negative: -0.3
      gap: 2
    contrast:
      words: [aber, jedoch, allerdings, (<start>) doch, sondern, nur leider]
      reach: sentence
      before: 0.6
      after: 1.15
    concession:
      words: [obwohl, trotz (dass|das|<comma>), zwar, auch wenn, selbst wenn, wenngleich, obgleich]
      reach: clause
      after: 0.45
    # A preposition concedes only its own noun; the verdict follows in the same clause.
    conceded_nouns:
      words: [trotz, bis auf (... war|waren|ist|sind alles|wir|ich)]
      after: 0.4
      gap: 2
    # A stated verdict outweighs a side issue.
    side_issues:
      words:
        - einzig/p kleine|kleiner|kleines? manko|nachteil|kritikpunkt|minuspunkt|wermutstropfen|haken|problem|minus|negative|mangel|makel|schwachpunkt|kritik|vorteil|pluspunkt|gute|positive
        - (das) einzige (<comma>? was)
        - einzig|lediglich (der|die|das)
        - ein|einen|1 stern|punkt abzug
        - kleiner|kleines nachteil|manko|kritikpunkt|minuspunkt|wermutstropfen|minus|abzug
        - (das) einzige (<comma>? das|gute|positive|schöne)
        - einzig/p schwäche|schwachstelle|wehrmutstropfen|störfaktor|lichtblick|plus|abstrich|beanstandung
        - wenn (ich|man ... bemängeln|kritisieren|meckern|aussetzen)
        - jammern|meckern auf hohem niveau
        - nur der|die|das (<word> ist|war ganz? okay|ok|gut|schön <end>)
      reach: sentence
      after: 0.35
    exceptions:
      words:
        - abgesehen von
        - abgesehen vom
        - bis auf
        - mit ausnahme
        - mal abgesehen
        - außer (dem|der|den|dass)
      reach: clause
      after: 0.4
    summaries:
      words:
        - ansonsten
        - (<start>|aber) sonst
        - trotzdem
        - dennoch
        - insgesamt
        - alles in allem
        - fazit
        - unterm strich
        - im großen und ganzen
        - nichtsdestotrotz
        - im ergebnis|endeffekt|übrigen
        - kurz gesagt
        - kurzum|zusammenfassend|letztlich|letztendlich
        - davon abgesehen
      reach: sentence
      before: 0.6
      after: 1.3
    nowadays:
      words:
        - (<comma>|aber|und|doch) jetzt|nun|inzwischen|mittlerweile|heute (~<end>)
        - (<comma>|aber|und|doch) diesmal|neuerdings|heutzutage|seitdem
        - (<comma>|aber|und|doch) dieses mal|jahr
        - (<start>) update|nachtrag|edit (<colon>)
      reach: sentence
      before: 0.5
    denied:
      # An expectation that is denied is the point of its sentence.
      words:
        - aber|doch|jedoch (leider? nicht|nein <end>)
        - aber|doch (das|dem? ist|war|sind|waren es|er|sie? leider? nicht so? <end>)
      reach: sentence
      before: 1.2
  examples:
    positive:
      - Würde ich immer wieder kaufen.
      - Die Seiten fliegen nur so dahin.
      - Die negativen Bewertungen können wir nicht nachvollziehen.
      - Sehr gemutlich und gunstig.
      - Das Hotel ist toll und das Personal sehr zuvorkommend.
      - Ich hatte keine Probleme mit der Lieferung.
      - Das Zimmer ist klein, aber sehr gemütlich.
      - Trotz der Wartezeit war das Essen köstlich.
      - Besser geht es nicht.
      - Ich bereue den Kauf nicht.
      - Sitzt gut und rutscht nicht.
      - Die Farbe blättert nicht ab.
      - Es gibt nichts zu meckern.
      - Ein schoenes Buch.
      - Nicht zu groß und nicht zu klein.
      - Ich konnte das Buch nicht aus der Hand legen.
      - Wir kommen gerne wieder.
      - Ich würde es wieder kaufen.
      - Die Suppe war superlecker.
      - Der Aufbau ging problemlos.
      - Ich habe noch nie so gut geschlafen.
      - Das Essen war nicht schlecht.
      - Es hilft gegen Schmerzen.
      - Der Aufdruck geht auch beim Waschen nicht ab.
      - Ist zweimal auf den Boden gefallen und heil geblieben.
      - Vier von fünf Sternen.
      - Manche finden es öde, ich gar nicht.
      - Trotz der miesen Kritiken war alles prima.
      - Zwei Minuten zur U-Bahn.
      - Das Wochenende war viel zu kurz.
      - Der Krimi erzählt von Hass und Elend und ist großartig geschrieben.
      - Ich hatte Angst, dass es wackelt, aber die Sorge war unbegründet.
    negative:
      - Nicht so groß wie beschrieben.
      - Nach nicht mal einem Jahr kaputt.
      - Super billig verarbeitet.
      - Die Handlung tritt auf der Stelle.
      - Für jede Liege wird man zur Kasse gebeten.
      - Ich bin sehr enttauscht.
      - Das Zimmer war hasslich.
      - Letzten Sommer war es herrlich, diesmal mäßig.
      - Ich empfehle das Hotel nicht weiter.
      - Das schöne Hotel gefällt mir nicht.
      - Gut ist es nicht.
      - Sauber ist anders.
      - Ich rate vom Kauf ab.
      - Die App stürzt ständig ab.
      - Der Kellner war wenig hilfsbereit.
      - Die Lage ist schön, aber das Bad war schmutzig.
      - Nach zwei Wochen ging nichts mehr.
      - Die Hose ist viel zu eng.
      - Ich bin enttaeuscht.
      - Ein charmeloser Bau.
      - Grobe Verarbeitungsmängel.
      - Ich hätte mir ein saubereres Zimmer gewünscht.
      - Früher war es hier lecker.
      - Das Paket ist nie angekommen.
      - Nie wieder!
      - Die Flecken gehen nicht mehr raus.
      - Die Sohle nutzt sich nach kurzem ab.
      - Der Hocker kippt bei jeder Bewegung um.
      - Zwei von fünf Sternen.
      - Nicht gerade billig.
      - Sah bequem aus, war es aber nicht.
      - Alle loben das Lokal, wir nicht.
      - Musik bis 4 Uhr morgens.
      - Mit dem Helden wurde ich nie richtig warm.
      - Der Kommissar ist unsympathisch.
      - Ich dachte, der Stuhl sei bequem, aber das ist er nicht.
      - Etwas mehr Freundlichkeit würde nicht schaden.
    neutral:
      - Wir waren in einem 4 Sterne Hotel.
      - Leider hat es geregnet.
      - Der Schlüsselanhänger lag am Kinderspielplatz.
      - Das Paket enthält drei Teile.
      - Das Set beinhaltet eine Schraubzwinge.
      - Die Ermittler decken einen schrecklichen Betrug auf.
      - Nach dem Tod seines Vaters ist er einsam und verzweifelt.
      - Mir ist das Glas auf den Boden gefallen.
      - Der Lautsprecher ist schon da.
      - Ich habe einen Gutschein für den Staubsauger.
      - Ist das Sofa bequem?
      - Wir waren am 3. Mai dort.
      - Keine Angabe
      - Herr Fröhlich hat uns den Schlüssel gegeben.
      - Kann ich nicht sagen.
