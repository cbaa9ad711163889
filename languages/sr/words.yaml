# Classes of words that the rules name as <class>, and the stop list.
words:
  star_units: {add: [zvezdica, zvezdice, zvjezdica, zvjezdice]}
  # Clitics stand second in their clause, so they show where one begins.
  auxiliary: [sam, si, je, smo, ste, su, ću, ćeš, će, ćemo, ćete, bih, bi, bismo, biste]
  pronoun_clitic: [me, mi, te, ti, ga, mu, je, ju, joj, nas, nam, vas, vam, ih, im, se]
  clitic: [<auxiliary>, <pronoun_clitic>, li]
  preposition: [u, na, za, sa, s, po, o, iz, kod, kroz, uz, pri, pre, prije, posle, poslije, nakon, tokom, preko]
  relative: [koji, koja, koje, koju, kojeg, kojega, kog, koga, kojem, kojemu, kome, kojoj, kojim, kojom, kojih, kojima,
    čiji, čija, čije]
  not_be: [nisam, nisi, nije, nismo, niste, nisu, nijesam, nijesi, nijesmo, nijeste, nijesu]
  not_have: [nemam, nemaš, nema, nemamo, nemate, nemaju]
  not_will: [neću, nećeš, neće, nećemo, nećete]
  negated_verb: [ne, <not_be>, <not_have>, <not_will>]
  been: [bio, bila, bilo, bili, bile]
  had: [imao, imala, imalo, imali, imale]
  # Finite verbs: the commonest in reviews, and endings that few other words have.
  # An ending written without diacritics matches both spellings.
  verb: [ima, imam, imaju, imamo, radi, rade, može, mogu, mora, moram, treba, vredi, vrijedi, valja, izgleda, izgledaju,
    deluje, djeluje, drži, traje, stiže, ide, idu, dolazi, puni, greje, grije, hladi, pere, služi, nudi, pruža, daje,
    košta, stoji, leži, zvuči, zvuče, drže, traju, stižu, dolaze, nude, daju, koštaju, stoje, kasne, vrede, vrijede,
    miriše, smrdi, kasni, volim, voli, mrzim, želim, mislim, znam, vidim, koristim, nosim,
    pijem, jedem, gledam, jeste, hoću, hoće, uživam, tera, tjera, čini, ostaje, postaje, glumi, prati, štedi, troši, vozi, spava, <been>, <had>,
    -ujem, -uje, -ujemo, -ujete, -uju, -avam, -avaju, -ise, -iram, -iraju, -amo, -imo, -acemo, -icemo,
    -ao, -io, -eo, -nuo, -ala, -ila, -alo, -ilo, -ali, -ili, -ela, -elo, -eli]
  # Words that affirm, and so seldom stand under a negation after "i".
  affirming: [sve, svi, to, zato, stoga, onda, još, uvek, uvijek, opet, stalno, odmah, sad, sada, ipak, pritom, stvarno,
    zaista, baš, jako, veoma, vrlo, mnogo, previše, prilično, potpuno, totalno, skroz, sasvim, izuzetno, definitivno,
    svakako, generalno, jednostavno, super, odlično, toplo, rado, ja, mi, meni, nama]
  time: [dan, dana, danima, nedelju, nedeljama, sedmicu, sedmicama, mesec, mjesec, mesecima, mjesecima, godinu, godinama,
    sat, satima, dugo, duže, odavno, neko, nekoliko, par, dva, dve, dvije, tri, četiri, pet, šest, sedam, deset, pola,
    drugi, treći, četvrti, peti, posle, poslije, nakon, više, <number>]
  aside: [nažalost, naravno, međutim, doduše, dakle, ipak, iskreno, realno, inače, recimo, srećom, zapravo, naime, brate,
    najiskrenije]
  aside_opener: [<aside>, po, prema, ruku, kako, koliko, da, uprkos, usprkos, unatoč, bar, barem, s, sa, za, na, u, uz, moram,
    moramo, verujte, vjerujte, čak, kao, nakon, posle, poslije, iako, mada, ma, budimo, sudeći, blago, najblaže, pošteno, istini, priznajem, mislim, ako, kad, kada, bez, i,
    ni, hvala, zaista, stvarno, verovali, vjerovali, pored, osim, sem, sve, od, iz, pri, što, šta, makar, lično, objektivno,
    najiskrenije, suprotno, protivno, baš, otvoreno, ponavljam, naglašavam, začudo, izvinite, oprostite, vala, bogami, bre, znate, pazite, kažem, gledano, tokom]
  opining: [reći, kažem, kažemo, rekao, rekla, rekli, mislim, verujem, vjerujem, smatram, tvrdim, tvrditi, tvrdio, tvrdila,
    reklo, kazati, kazao, kazala, usudio, usudila, složiti, složio, složila, nazvati, nazvao, nazvala, mislimo, verujemo, smatramo, siguran, sigurna, ubeđen, ubeđena]
  # Verbs that are incomplete on their own, so a comma after them opens an aside.
  linking: [deluje, djeluje, deluju, djeluju, izgleda, izgledaju, čini, zvuči, smatram, nalazim, vidim, bi, bih, bismo, mogu, možemo,
    može, mogao, mogla, mogli]
  hedge: [nažalost, ipak, srećom, zapravo, ustvari, to, uopšte, uopće, baš, stvarno, naravno, očigledno, očito, grdno,
    debelo, potpuno, bogami]
  mistaken: [prevario, prevarila, prevarili, pogrešio, pogrešila, pogrešili, pogriješio, pogriješila, pogriješili,
    grešio, grešila, griješio, griješila, greše, griješe, varaju]
  verdict: [odličan/short, dobar/adj, sjajan/short, savršen/decl, fantastičan/short, loš/adj, užasan/short, grozan/short,
    očajan/short, dosadan/short, katastrofa]
  # What one is glad to have been wrong about.
  dreaded: [loš/adj, užasan/adj, grozan/adj, očajan/adj, dosadan/adj, prljav/adj, bučan/adj, spor/adj, skup/adj, težak/adj,
    naporan/adj, bolan/adj, neprijatan/adj, neugodan/adj, neudoban/adj, neljubazan/adj, glup/adj, odvratan/adj, strašan/adj,
    komplikovan/adj, kompliciran/adj, najgore, katastrofa/n, prevara/n, prijevara/n, razočaranje/n, promašaj/n, smeće, gužva/n,
    problem/n, boleti, boljeti, kvari, kasniti]
  # Genitives that are listed after "nema" and "bez".
  quality: [ukusa, mirisa, boje, smisla, duše, emocija, emocije, radnje, priče, glume, humora, logike, ideje, poente, akcije,
    napetosti, dubine, šarma, stila, energije, začina, soli, vode, struje, interneta, grejanja, grijanja, klime, peškira,
    sapuna, buke, gužve, čekanja, stresa, problema, reklama, kašnjenja, seckanja, grešaka, kvarova, uputstva, garancije]
  experienced: [gledao, gledala, gledali, pogledao, pogledala, video, vidio, videla, vidjela, videli, vidjeli, jeo, jela,
    jeli, pojeo, pojela, pio, pila, popio, popila, probao, probala, probali, čuo, čula, čitao, čitala, pročitao, pročitala,
    doživeo, doživio, doživela, doživjela, doživeli, doživjeli, sreo, srela, sreli]
  expected: [očekivao, očekivala, očekivali, nadao, nadala, nadali, slutio, slutila, sanjao, sanjala, zamišljao,
    zamišljala, očekivah, nadah, pretpostavljao, pretpostavljala]
  # What things are done without: "bez problema", "bez muke".
  trouble: [problema, muke, greške, grešaka, brige, napora, truda, prestanka, prekida, čekanja, teškoća, poteškoća, smetnji,
    zastoja, oklevanja, oklijevanja, razmišljanja, pitanja, razloga]
  # What can follow a noun phrase, but not belong to it.
  after_phrase: [<clitic>, <preposition>, <verb>, <negated_verb>, sve, odlično, savršeno, lako, brzo, super, jako, veoma, vrlo]

# Function words only: no cue, and no word of degree or judgement.
stop_words: [
  sam, si, je, smo, ste, su, jesam, jesi, jest, jeste, jesmo, jesu, biti, bio, bila, bilo, bili, bile, budem, budeš, bude,
  budemo, budete, budu, bih, bi, bismo, biste, ću, ćeš, će, ćemo, ćete, biće,
  ja, me, mene, mi, meni, mnom, ti, te, tebe, tebi, tobom, on, ona, ono, oni, one, ga, njega, mu, njemu, njim, njime, ju,
  nju, nje, joj, njoj, njom, nas, nam, nama, vi, vas, vam, vama, ih, njih, im, njima, se, sebe, sebi, sobom,
  moj/decl, tvoj/decl, svoj/decl, naš/decl, vaš/decl, njegov/decl, njen/decl, njihov/decl, mog, mom, tvog, tvom, svog, svom,
  ovaj, ova, ovo, ovi, ove, ovu, ovog, ovoga, ovom, ovome, ovoj, ovih, ovim, taj, ta, to, tu, tog, toga, tom, tome, toj,
  tim, onaj, onu, onog, onoga, onom, onoj, onih, onim, neki/decl, nešto, jedan/decl,
  ko, šta, što, čega, čemu, čim, koji/decl, kog, koga, kom, kome, čiji/decl, kakav/decl, gde, gdje, kad, kada, kako, zašto,
  koliko, ovde, ovdje, tamo, sad, sada, tad, tada, onda, tako, ovako, onako, još, već, tek, čak,
  u, na, za, sa, s, od, do, iz, po, o, k, ka, kod, kroz, uz, pri, pre, prije, posle, poslije, nakon, tokom, preko, prema,
  pred, pod, nad, među, između, iznad, ispod, oko, pored, zbog, osim,
  i, a, ali, ili, pa, da, li, jer, ako, dok, kao, nego, iako, mada, pošto, zato, međutim, dakle, ma, eto, evo, zar]
