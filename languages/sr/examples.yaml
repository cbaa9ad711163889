# The default strategy's scopes, in [square brackets]: for each group, what it does and a near miss.
examples:
  # Cues, in both scripts and without diacritics
  - Ne [volim ovaj grad].
  - Нећу [доћи поново].
  - Necu [doci ponovo].
  - Nijesu [bili ljubazni].
  - Nikome nikad ništa ne [odgovaraju].
  - Supa nije ni [topla] ni [slana].
  - Nemoze [da se upali].
  - Nedelja je, a nebo je vedro.
  # Without
  - Pasta bez [ukusa i mirisa].
  - Bez [problema] radi ceo dan.
  - Soba bez [dobrog pogleda] je jeftinija.
  # Lacking
  - Priči nedostaje [prava napetost].
  - Priči ne nedostaje napetosti.
  - Pumpa je prestala [da radi].
  - Kiša je prestala pred zoru.
  - Daleko [je od savršenog].
  - Smeta mi nedostatak [udobnosti].
  - Jedini nedostatak sobe su tanki zidovi.
  # A cue after its target, and answers
  - "[Jeftino baš] nije."
  - "[Gužve] nije [bilo]."
  - "[Udobno]? Nimalo."
  - "[Zamerke]: nemam."
  - Ne, sve je bilo lepo.
  # Two negations
  - Ne [kažem da] nije ukusno.
  - Nije bez mana.
  - Nisam mogla a da se ne nasmejem.
  - Nije da ne valja.
  - Ne [znam] zašto ne [greje].
  # Look-alikes, idioms and empty negation
  - Bež jakna je prelepa.
  - U Nišu dobro kuvaju.
  - U Nisu dobro kuvaju.
  - Nisu [dobro kuvali].
  - Nije samo brz, već je i tih.
  - Bez ikakve sumnje odličan izbor.
  - Zar nije divno?
  - Radio je dok se nije pokvario.
  # Where a clause ends
  - Nije [velika] ali je udobna.
  - Ne [preporučujem] zbog loše usluge.
  - Nije [gorko] već slatko.
  - Ne [javljaju se već pet dana].
  - Ne [volim konobare] koji su drski.
  - Nije [knjiga koju bih preporučila].
  - Ne [hladi kako treba].
  - Nije [skupo] i osoblje je ljubazno.
  - Ne [secka] i radi odlično.
  - Nije [lepo i udobno].
  - Ne [verujem da je sveže].
  - Nemam [primedbi] sve je bilo lepo.
  - Nisam [očekivala] da će biti ovako lepo.
  - Odavno nisam [jeo] tako dobru pitu.
  # Commas
  - Nemaju [peškire, sapun] ni [fen].
  - Čorba bez [ukusa, mirisa i boje].
  - Torta bez [greške], lagana i sočna.
  - Nemaju [peškire], užasan hotel.
  # Asides
  - Nije, doduše, [udoban].
  - Nije, bar po mom skromnom mišljenju, [udoban].
  - Ne [bih rekla], posle dve noći u toj sobi, [da je čisto].
  # Denials of what went before
  - "[Mislili smo da će biti toplo], ali nije."
  - "[Trebalo je da bude tiho]. Nije."
  - Mislila [sam da je dosadan, ali sam se] prevarila.
  - Uzeo sam ljutu, pogrešio sam.
  # Denied by the writer or by the present, and asides between dashes
  - "[Mnogi su zadovoljni, ja] nisam."
  - "[Bila je ukusna, više] nije."
  - Nije – bar naš sto – [čist].
