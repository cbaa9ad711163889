examples:
  # The two parts, and elision
  - La douche ne [chauffe] pas [bien].
  - Je n'[ai] jamais [reçu le colis].
  - Ce n’[est] ni [beau] ni [pratique].
  - La lampe ne [s'allume] plus.
  - Nous n'[avons vu] personne.
  - Personne ne [répond].
  - Aucun [bruit la nuit].
  - Prière de ne pas [fumer].
  - Produit non [conforme].
  # The dropped ne
  - J'[aime] pas [ce dessert].
  - Le wifi [marche] plus.
  - Un hôtel sympa pas [cher].
  # Ne alone, and look-alikes
  - Il n'y a que des bons plats.
  - Partez avant qu'il ne pleuve.
  - Cette table est plus grande.
  - Ce n'[est] pas [plus cher].
  - Une personne charmante nous a reçus.
  - La plage est à deux pas du centre.
  - Il y a pas mal de choix.
  - Elle n'est pas que jolie.
  - C'est sans doute le meilleur.
  - N'hésitez pas à goûter le flan.
  # Where a scope ends
  - Ce n'[est] pas [grand] mais c'est coquet.
  - Je n'[ai] jamais [vu un jardin] aussi beau.
  - Ce n'[est] pas [aussi beau].
  - Je n'[y retourne] pas car c'est loin.
  - Arrivé sans [rayure] et bien emballé.
  # Negation by meaning
  - Le plat manque de [saveur].
  - Le village ne manque pas de charme.
  - C'est loin d'[être parfait].
  - C'est tout sauf [pratique].
  # Hasty writing
  - Ça ne [marche pa].
  - Aucun [souci] je recommande.
  - Pas [assez puissant] trop bruyant.
  - Une souris sans fil très précise.
  - Ne [tient] pas [au mur] très déçue.
  - Pas [solide] ça plie vite.
  - Rien [à redire] sur la finition.
  - Je ne [regrette] pas [ce choix] que je conseille.
  - L'absence de [poignée] est gênante.
  - Je ne doute pas qu'elle plaira.
  # Asides, denials and answers
  - Je ne [dirais] pas, après deux essais, [que ce soit bon].
  - Ce n'[est] pas, à mon avis, [un bon achat].
  - Je le croyais [solide], mais non.
  - "[Est-ce bon] ? Eh bien non."
  - "[Satisfait] ? Eh bien, non."
  # What is no longer so, and fronted words
  - "[C'était excellent], plus maintenant."
  - "[Défauts] : aucun."
