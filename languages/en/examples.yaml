# The default strategy's scopes, in [square brackets]: each rule, and its near misses.
examples:
  # Particles, however they are typed
  - The strap isn't [strong enough].
  - The strap isn’t [strong enough].
  - the strap isnt [strong enough]
  - The strap is n't [strong enough] .
  - it doesn t [charge]
  - No one [answered the phone].
  - Neither [the pool] nor [the sauna was open].
  - It ain't [got] no [soul].
  - The knot is notable, and November is nice.
  - The torch barely [lights the path].
  # Absence, and words that negate by their meaning
  - It arrived without [a scratch].
  - We had zero [problems].
  - It fell below zero overnight.
  - The story lacks [warmth].
  - The jokes failed [to amuse us].
  - The pump failed after a week.
  - The hinge stopped [squeaking].
  - We stopped for lunch.
  - The ending is far from [satisfying].
  - The flat is far from the lovely old town.
  - The crew was anything but [polite].
  - A non-[toxic] glue.
  - A [hassle]-free return.
  - We got a free upgrade.
  # Two negations
  - This band never fails to delight.
  - The village is not without charm.
  - You can't not smile.
  - I can't [say I] didn't enjoy it.
  # A cue after its target
  - "[Cheap it is] not."
  - Sadly it is not.
  - "[It should be quiet, but it] isn't."
  - "[Good value]? Not at all."
  - Good value? Not [for a family].
  - "[Dishwasher safe]: no"
  - "[Lovely weather]... not!"
  # Look-alikes
  - It is without a doubt their finest album.
  - I can't wait to see this lovely place again.
  - Bus no. 12 is quick.
  - It isn't just pretty, it is practical.
  - We couldn't be happier with the lovely garden.
  - I have never seen such a mess.
  - I have never [seen a mess there].
  - Isn't that wonderful?
  - It's clever, isn't it?
  - No, the blue one is fine.
  # The end of the clause
  - It isn't [pretty] but it works.
  - I haven't [yet found a fault].
  - The fan isn't [loud] and looks smart.
  - The towels weren't [clean and fresh].
  - No [frills] just honest cooking.
  - I didn't [sleep] because the bar was awful.
  - It isn't [as good] as the brilliant original.
  - I don't [think it is a good idea].
  - I'm not [sure if it is safe].
  - didn't [like it] i want a refund
  - Don't [rent] this awful car.
  - I didn't [expect it to be] so good.
  - The seats aren't [wide, soft, or clean].
  - Not [bad], more or less what I hoped.
  - It is not, [in my view, a good plan].
