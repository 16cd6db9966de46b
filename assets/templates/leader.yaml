# A Leader card: one model in a force may take it. `wasteland check` names any mistake.
format: 1

leaders:
  my-leader:                  # the id, which a force gives as a model's `leader`
    name: Drill Sergeant
    text: Louder than the gunfire.    # flavour only
    cost: 25                  # in caps
    # faction: settlers       # only this faction may take it

    # docs/abilities.md lists every word, and `wasteland show` prints the rules text.
    abilities:
      # Passive. An aura reaches friends in sight within the Leader's presence stick.
      - name: Pick your targets
        aura: true
        if: {attack: shoot}
        modify: {skill: 1}

      # Triggered.
      - name: Not on my watch
        when: friend_is_removed
        limit: {per: round}
        do: {prepare: true}

      # Activated.
      - name: On your feet
        use: action
        target: {who: friends, within: presence, where: {wounded: true}}
        limit: {times: 2, per: battle}
        do: {heal: 1}
