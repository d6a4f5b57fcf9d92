import { describeBehaviours } from '../../support/clients/behaviours';
import { Claude } from '../../support/clients/claude';

describeBehaviours('claude', Claude);
