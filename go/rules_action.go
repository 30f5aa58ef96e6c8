package outcomecontract

import (
	"regexp"
	"strings"
)

var timestamp = regexp.MustCompile(timestampPattern)

// limit says why an outcome is not checked further: another version, or too many steps.
func (*ActionOutcome) limit(outcome value) *finding {
	switch ax, next := outcome.get("ax"), outcome.get("next"); {
	case ax.isText("ax.outcome/1"):
		return say.actionVersionDraft("/ax", ax, ActionVersion).ref()
	case ax.exists() && !ax.isText(ActionVersion):
		return say.actionVersionOther("/ax", ax, ActionVersion).ref()
	case next.is(kindArray) && next.size() > MaxNextSteps:
		return say.actionTooManySteps("/next", next.size()).ref()
	}
	return nil
}

// rules checks what each state must carry, and what it may not claim.
func (o *ActionOutcome) rules(value) []finding {
	found := o.stateRules()
	if o.Effect == EffectOthers {
		found = append(found, o.seenByOthersRules()...)
	}
	if o.Receipt != nil && !timestamp.MatchString(o.Receipt.At) {
		found = append(found, say.actionReceiptTime("/receipt/at", o.Receipt.At))
	}
	return found
}

func (o *ActionOutcome) stateRules() (found []finding) {
	const at = "/postcondition/holds"
	holds, state := o.Postcondition.Holds, string(o.State)
	switch o.State {
	case StateDone:
		if holds != nil && !*holds {
			found = append(found, say.actionDoneNotHolding(at))
		}
		if o.Error != nil {
			found = append(found, say.actionDoneWithError("/error"))
		}
		if !o.Postcondition.Checked {
			found = append(found, say.actionDoneUnchecked("/postcondition/checked"))
		}
	case StateQueued, StateUncertain:
		if o.Receipt == nil {
			found = append(found, say.actionNeedsReceipt("/receipt", state))
		}
		if len(o.Next) == 0 {
			found = append(found, say.actionNeedsNext("/next", state))
		}
		if o.State == StateUncertain && holds != nil {
			found = append(found, say.actionUncertainKnows(at, *holds))
		}
	case StateRefused, StateFailed, StatePlanned:
		if holds != nil && *holds {
			found = append(found, say.actionCannotHold(at, state))
		}
		switch {
		case o.State == StatePlanned:
		case o.Error == nil:
			found = append(found, say.actionNeedsError("/error", state))
		case len(o.Next) == 0 && !says(o.Error.Fix):
			found = append(found, say.actionNoWayForward("/next").restingOn("/error/fix"))
		}
	case StateNeedsHuman:
		if o.Human == nil {
			found = append(found, say.actionNeedsHuman("/human"))
		}
	}
	return found
}

func (o *ActionOutcome) seenByOthersRules() (found []finding) {
	if o.Audience.Only {
		found = append(found, say.actionAudienceOnlyYou("/audience/only"))
	} else if IsGenericAudience(o.Audience.Who) {
		found = append(found, say.actionAudienceGeneric("/audience/who", o.Audience.Who).restingOn("/audience/only"))
	}
	mayHappen := o.State == StateDone || o.State == StateQueued || o.State == StateUncertain
	if o.Receipt == nil && o.State == StateDone {
		found = append(found, say.actionNeedsWhyReceipt("/receipt"))
	} else if o.Receipt != nil && mayHappen && !says(o.Receipt.Why) {
		found = append(found, say.actionNeedsWhyReason("/receipt/why", o.Receipt.Why))
	}
	return found
}

func says(text *string) bool { return text != nil && hasText(*text) }

// IsGenericAudience reports whether who names nobody in particular, as "everyone" does.
func IsGenericAudience(who string) bool {
	who = strings.TrimSuffix(strings.TrimFunc(who, isSpace), ".")
	for _, generic := range genericAudiences {
		// With equal lengths, only ASCII letters match each other's case.
		if len(who) == len(generic) && strings.EqualFold(who, generic) {
			return true
		}
	}
	return false
}
