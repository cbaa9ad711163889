# What people give opinions on. Of two topics that list a word, the later has it.
topics:
  overall:
    name: Generale
    general: true
    terms: [
      posto/n, luogo/n, locale/n, ristorante/n, ristorantino, trattoria/n, osteria/n, pizzeria/n, bar, pub, enoteca/n,
      gelateria/n, pasticceria/n, agriturismo/n, hotel, albergo/n, alberghetto, struttura/n, pensione/n, ostello/n, resort,
      residence, villaggio/n, campeggio/n, locanda/n, b & b, alloggio/n, appartamento/n, soggiorno/n, vacanza/n,
      esperienza/n, visita/n, museo/n, negozio/n, azienda/n, marca/n, marchio/n, prodotto/n, articolo/n, oggetto/n,
      acquisto/n, apparecchio/n, dispositivo/n, telefono/n, cellulare/n, smartphone, computer, pc, portatile/n, notebook,
      tablet, stampante/n, aspirapolvere, libro/n, romanzo/n, film]
    implied_by: [consigliare/v, sconsigliare/v, consigliatissimo/adj, tornare/v, ritornare/v, ricomprare/v]
  quality:
    name: Qualità
    general: true
    terms: [
      qualità, materiale/n, plastica/n, tessuto/n, stoffa/n, cucitura/n, cerniera/n, zip, finitura/n, rifinitura/n,
      fattura, costruzione, assemblaggio, resistenza, robustezza, solidità, suola/n, metallo, legno, cotone, vernice]
    implied_by: [resistente/adj, fragile/adj, robusto/adj, solido/adj, difettoso/adj, rompere/v, scucire/v, plasticoso/adj, durevole/adj]
  design:
    name: Design
    general: true
    terms: [design, estetica, aspetto, colore/n, stile, linea, forma/n, look, modello/n, copertina/n]
  size:
    name: Taglia e dimensioni
    general: true
    terms: [taglia/n, misura/n, dimensione/n, vestibilità, calzata, peso, lunghezza, larghezza, spessore, ingombro, capienza]
    implied_by: [compatto/adj, ingombrante/adj, calzare/v, capiente/adj, attillato/adj]
  usability:
    name: Facilità d'uso
    terms: [
      istruzioni, manuale/n, montaggio, installazione, configurazione, comandi, tasto/n, pulsante/n, tastiera/n, touchpad,
      mouse, impugnatura, ergonomia, usabilità, telecomando/n]
    implied_by: [intuitivo/adj, pratico/adj, maneggevole/adj, ergonomico/adj, macchinoso/adj, complicato/adj]
    named_by: [facile/adj|difficile/adj|semplice/adj da usare|montare|installare|configurare|utilizzare|pulire]
  performance:
    name: Prestazioni
    general: true
    terms: [
      prestazione/n, velocità, potenza, processore/n, memoria, ram, ssd, disco, motore/n, ventola/n, aspirazione,
      funzionamento, ricezione, bluetooth, gps, sensore/n, scheda grafica|video]
    implied_by: [potente/adj, performante/adj, fluido/adj, reattivo/adj, funzionare/v, bloccare/v, surriscaldare/v, impallare/v, laggare/v]
  battery:
    name: Batteria
    terms: [batteria/n, autonomia, ricarica, caricabatterie, caricabatteria, caricatore/n, alimentatore/n, pila/n, durata della batteria]
    implied_by: [scaricare/v]
  picture:
    name: Schermo e fotocamera
    terms: [schermo/n, display, monitor, fotocamera/n, videocamera, webcam, foto, immagine/n, risoluzione, luminosità, grafica, obiettivo, zoom]
    implied_by: [nitido/adj, sfocato/adj, sgranato/adj]
  sound:
    name: Audio
    terms: [audio, suono/n, volume, (i|dei) bassi, altoparlante/n, casse, microfono/n, cuffie, auricolari, acustica, speaker]
    implied_by: [gracchiare/v, fruscio, distorto/adj, ovattato/adj]
  app:
    name: App e software
    terms: [app, applicazione/n, software, programma/n, interfaccia/n, aggiornamento/n, firmware, sistema operativo, sito, login, account, notifica/n, driver]
    implied_by: [crashare/v, bug, buggato/adj]
  delivery:
    name: Consegna
    terms: [consegna/n, spedizione/n, corriere/n, fattorino/n, rider, tracciamento, tracking, tempi di consegna|spedizione]
    implied_by: [consegnare/v, spedire/v, smarrito/adj, ricevere/v]
    named_by: [arrivare/v|consegnato/adj in|con|nei|prima|subito|puntuale, mai arrivato/adj|ricevuto/adj|consegnato/adj]
  packaging:
    name: Imballaggio
    terms: [imballaggio/n, imballo/n, confezione/n, confezionamento, scatola/n, pacco/n, packaging, involucro]
    named_by: [ben|mal imballato/adj|confezionato/adj, imballato/adj]
  facilities:
    name: Servizi della struttura
    terms: [
      piscina/n, spa, centro benessere, sauna/n, bagno turco, idromassaggio, terme, palestra/n, parcheggio/n, garage,
      posto auto, ascensore/n, wifi, wi-fi, internet, connessione, navetta/n, giardino/n, parco giochi, terrazza/n, solarium,
      hall, spiaggia/n, lettino/n, ombrellone/n, sdraio, animazione, miniclub, lavanderia, deposito bagagli, bici,
      bicicletta/n, servizi, corridoio/n, scale, spazi|aree comuni, sala colazione|colazioni|riunioni, spogliatoio/n, massaggio/n,
      bar dell' hotel|albergo, bar della piscina
    ]
  room:
    name: Camera
    terms: [
      camera/n, cameretta/n, stanza/n, stanzetta/n, suite, singola, matrimoniale, bungalow, letto/n, materasso/n, cuscino/n,
      lenzuolo, lenzuola, coperta/n, copriletto, piumone/n, biancheria, asciugamano/n, accappatoio/n, bagno/n, doccia/n,
      box doccia, vasca, lavandino/n, lavabo, bidet, wc, water, sanitari, rubinetto/n, scarico/n, phon, asciugacapelli,
      armadio/n, comodino/n, scrivania, mobili, mobilio, moquette, tenda/n, finestra/n, infissi, balcone/n, balconcino,
      terrazzino, parete/n, muri, insonorizzazione, aria condizionata, condizionatore/n, climatizzatore/n, riscaldamento,
      termosifone/n, minibar, frigobar, cassaforte, bollitore, tv, televisore/n, televisione, acqua calda, angolo cottura,
      "set|kit di? cortesia",
      vista (dalla nostra|mia? camera|stanza|finestra)
    ]
  location:
    name: Posizione
    terms: [posizione, ubicazione, location, zona/n, quartiere/n, dintorni, vista, panorama/n, paesaggio/n, collegamenti, vicinanza]
    implied_by: [centrale/adj, isolato/adj, periferico/adj, decentrato/adj, panoramico/adj, raggiungibile/adj]
    named_by: [
      posizionato/adj, situato/adj, ubicato/adj, ben|mal collegato/adj|servito/adj|posizionato/adj|situato/adj,
      a due|pochi|quattro passi|minuti|metri, vicino/adj|lontano/adj|distante/adj <to>|<from>, fuori mano, in pieno centro]
  ambience:
    name: Atmosfera
    terms: [
      atmosfera/n, ambiente/n, ambientazione, arredamento/n, arredo/n, sala/n, musica, illuminazione, luci, tavolo/n,
      sedia/n, dehors, veranda, interni, rumore/n, silenzio, tranquillità, confusione]
    implied_by: [accogliente/adj, romantico/adj, rumoroso/adj, affollato/adj, caotico/adj, tranquillo/adj, rilassante/adj, intimo/adj, suggestivo/adj]
  service:
    name: Servizio
    terms: [
      servizio, personale, staff, cameriere/n, cameriera, titolare/n, proprietario/n, proprietaria, gestore/n, gestione,
      direttore, direttrice, direzione, responsabile, reception, receptionist, portiere/n, concierge, addetto/n, addetta/n,
      dipendenti, commesso/n, commessa/n, barista/n, barman, maitre, sommelier, host, animatore/n, guida, ragazzi, ragazza/n,
      accoglienza, ospitalità, cortesia, gentilezza, disponibilità, professionalità, assistenza, servizio clienti, operatore/n,
      venditore/n, attesa/n, coda/n, fila, check-in, check-out, prenotazione/n, rimborso/n, reso, garanzia]
    implied_by: [disponibile/adj, simpatico/adj, antipatico/adj, professionale/adj, premuroso/adj, sorridente/adj, attento/adj, competente/adj, incompetente/adj]
    named_by: [gentile/adj, cortese/adj, scortese/adj, cordiale/adj, maleducato/adj, sgarbato/adj, arrogante/adj, scontroso/adj]
  drinks:
    name: Bevande
    terms: [
      bevanda/n, bibita/n, vino/n, birra/n, cocktail, drink, aperitivo/n, spritz, prosecco, spumante, champagne, liquore/n,
      grappa/n, limoncello, caffè, espresso, cappuccino/n, tè, tisana/n, succo/n, spremuta/n, cioccolata, cantina, carta|lista dei vini]
  food:
    name: Cibo
    terms: [
      cibo/n, cucina, piatto/n, pietanza/n, portata/n, porzione/n, pasto/n, colazione/n, pranzo/n, cena/n, buffet, brunch,
      menu, ristorazione, chef, cuoco/n, ingrediente/n, materie prime, sapore/n, gusto/n, cottura, antipasto/n,
      (i|dei|ottimi) primi|secondi, contorno/n, dessert, (il|i|dei|ottimi) dolce/n, pizza/n, impasto, focaccia/n, piadina/n,
      panino/n, pane, bruschetta/n, pasta, spaghetti, tagliatelle, linguine, penne, paccheri, orecchiette, pappardelle,
      lasagna/n, ravioli, tortellini, tortelli, gnocchi, carbonara, amatriciana, cacio e pepe, ragù, pesto, sugo/n, salsa/n,
      risotto/n, riso, polenta, zuppa/n, minestra/n, minestrone, brodo, carne/n, bistecca/n, fiorentina, tagliata, filetto/n,
      cotoletta/n, arrosto/n, grigliata/n, pollo, agnello, maiale, manzo, vitello, anatra, cinghiale, salsiccia/n,
      polpetta/n, hamburger, pesce/n, frittura/n, fritto/n, tonno, salmone, branzino, orata, baccalà, polpo, calamari,
      cozze, vongole, gamberi, scampi, ostriche, frutti di mare, sushi, tartare, carpaccio, salumi, affettati, prosciutto,
      salame, tagliere/n, formaggio/n, mozzarella/n, burrata, parmigiana, verdura/n, insalata/n, patate, patatine, funghi,
      tartufo, carciofi, melanzane, uova, frittata, arancino/n, supplì, frutta, macedonia, yogurt, cereali, marmellata/n,
      cornetto/n, brioche, brioches, croissant, biscotto/n, torta/n, crostata/n, tiramisù, panna cotta, cannolo/n, cassata,
      (il|un|i|ottimo|buon) gelato/n, granita/n, sorbetto, cheesecake, cioccolato]
    implied_by: [
      delizioso/adj, squisito/adj, gustoso/adj, saporito/adj, insipido/adj, immangiabile/adj, scotto/adj, croccante/adj,
      stantio/adj, mangiare/v, prelibato/adj, sciapo/adj, scondito/adj]
  cleanliness:
    name: Pulizia
    terms: [pulizia/n, igiene, sporcizia, polvere, muffa/n, macchia/n, odore/n, puzza, scarafaggio/n, cimice/n]
    implied_by: [puzzare/v, puzzolente/adj, maleodorante/adj]
    named_by: [pulito/adj, sporco/adj, lurido/adj, sudicio/adj, lercio/adj, macchiato/adj, polveroso/adj, impolverato/adj, ammuffito/adj, immacolato/adj, lindo/adj]
  price:
    name: Prezzo
    terms: [
      prezzo/n, costo/n, tariffa/n, (il|un|del) conto, spesa, biglietto/n, coperto, supplemento/n, sconto/n, soldi,
      abbonamento/n, "rapporto qualità <symbol>|e? prezzo", "qualità <symbol>? prezzo"]
    named_by: ["costare/v un? <degree>? troppo|tanto|parecchio|poco|pochissimo", caro/adj, costoso/adj, economico/adj, conveniente/adj, esoso/adj, sovrapprezzato/adj, a buon mercato, a pagamento]
