import type { PageState, ToHost, ToPage } from '../../src/protocol/board';
import { connect } from '../shared/connection';

export const { host, listen } = connect<ToHost, ToPage, PageState>();
